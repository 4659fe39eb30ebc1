/** Opening and saving a map, with the snapshot that goes before each save. */
@NullMarked
package app.turnstone.store.maps;

import org.jspecify.annotations.NullMarked;
