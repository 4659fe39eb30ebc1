/** The command that bakes foliage and navigation. */
@NullMarked
package app.turnstone.cli.bake;

import org.jspecify.annotations.NullMarked;
