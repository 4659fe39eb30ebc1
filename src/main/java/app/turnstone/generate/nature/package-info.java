/** Painting and planting by rule. */
@NullMarked
package app.turnstone.generate.nature;

import org.jspecify.annotations.NullMarked;
