/** Commands for the ground and its pictures. */
@NullMarked
package app.turnstone.cli.terrain;

import org.jspecify.annotations.NullMarked;
