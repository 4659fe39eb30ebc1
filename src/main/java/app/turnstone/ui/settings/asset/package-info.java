/** The page that edits the map's level asset. */
@NullMarked
package app.turnstone.ui.settings.asset;

import org.jspecify.annotations.NullMarked;
