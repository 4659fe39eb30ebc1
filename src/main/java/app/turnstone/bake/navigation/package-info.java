/** Bakes the meshes that zombies walk on, and finds paths and faults in them. */
@NullMarked
package app.turnstone.bake.navigation;

import org.jspecify.annotations.NullMarked;
