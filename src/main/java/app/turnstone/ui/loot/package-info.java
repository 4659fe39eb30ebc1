/** The Loot tab: how rare each thing is, where it is, and which tables lead there. */
@NullMarked
package app.turnstone.ui.loot;

import org.jspecify.annotations.NullMarked;
