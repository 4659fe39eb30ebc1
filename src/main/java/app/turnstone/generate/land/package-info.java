/** Landforms, rivers, lakes and the reshaping of ground that exists. */
@NullMarked
package app.turnstone.generate.land;

import org.jspecify.annotations.NullMarked;
