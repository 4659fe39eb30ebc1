/** Rules for the ground. */
@NullMarked
package app.turnstone.check.terrain;

import org.jspecify.annotations.NullMarked;
