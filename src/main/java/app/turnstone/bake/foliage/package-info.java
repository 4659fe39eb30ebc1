/** Grows grass, pebbles, trees and objects by the rules of the ground materials, and by brush. */
@NullMarked
package app.turnstone.bake.foliage;

import org.jspecify.annotations.NullMarked;
