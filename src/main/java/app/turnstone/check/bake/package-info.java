/** Rules about what has been baked. */
@NullMarked
package app.turnstone.check.bake;

import org.jspecify.annotations.NullMarked;
