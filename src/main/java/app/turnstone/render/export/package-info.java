/** The pictures that are written to files: satellite, chart and heat map. */
@NullMarked
package app.turnstone.render.export;

import org.jspecify.annotations.NullMarked;
