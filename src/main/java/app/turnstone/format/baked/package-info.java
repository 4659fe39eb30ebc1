/** The file of a baked navigation mesh. */
@NullMarked
package app.turnstone.format.baked;

import org.jspecify.annotations.NullMarked;
