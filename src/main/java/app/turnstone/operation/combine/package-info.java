/** Operations on a map as a whole: shifting it, resizing it, and merging another into it. */
@NullMarked
package app.turnstone.operation.combine;

import org.jspecify.annotations.NullMarked;
