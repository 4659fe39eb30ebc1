/** Furnishing, building places and making whole maps, as both faces do them. */
@NullMarked
package app.turnstone.operation.populate;

import org.jspecify.annotations.NullMarked;
