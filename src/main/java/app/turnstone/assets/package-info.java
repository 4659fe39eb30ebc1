/**
 * The game's text assets: the .dat grammar, the catalogue of names, ids and GUIDs,
 * spawn tables with their odds, and level assets.
 */
@NullMarked
package app.turnstone.assets;

import org.jspecify.annotations.NullMarked;
