/** Makes levels from a seed: terrain, and the sample island. */
@NullMarked
package app.turnstone.edit.generate;

import org.jspecify.annotations.NullMarked;
