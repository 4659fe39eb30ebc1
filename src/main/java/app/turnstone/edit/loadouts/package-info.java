/** Edits of the spawn table assets in a map's own Bundles folder. */
@NullMarked
package app.turnstone.edit.loadouts;

import org.jspecify.annotations.NullMarked;
