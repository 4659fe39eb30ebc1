/** Grass and pebbles, in 32 m tiles that are read only when they are needed. */
@NullMarked
package app.turnstone.format.foliage;

import org.jspecify.annotations.NullMarked;
