/** Turns a checked map into a clean folder for players. */
@NullMarked
package app.turnstone.check.release;

import org.jspecify.annotations.NullMarked;
