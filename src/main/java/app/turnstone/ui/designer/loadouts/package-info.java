/**
 * What players are handed: the loadout lists, their exact odds, the tables behind them,
 * and the editor for the map's own spawn tables.
 */
@NullMarked
package app.turnstone.ui.designer.loadouts;

import org.jspecify.annotations.NullMarked;
