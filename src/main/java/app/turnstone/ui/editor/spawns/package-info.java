/** The Spawns tab: the item, vehicle, animal and zombie tables, with the odds that they really give. */
@NullMarked
package app.turnstone.ui.editor.spawns;

import org.jspecify.annotations.NullMarked;
