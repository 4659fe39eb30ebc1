/** Lays out and builds one named place: its streets, lots, fences, spawns and navigation area. */
@NullMarked
package app.turnstone.generate.town;

import org.jspecify.annotations.NullMarked;
