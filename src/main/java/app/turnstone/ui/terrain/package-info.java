/** The terrain's tools and dialogs: sculpting, painting, tiles, heightmaps and the map's pictures. */
@NullMarked
package app.turnstone.ui.terrain;

import org.jspecify.annotations.NullMarked;
