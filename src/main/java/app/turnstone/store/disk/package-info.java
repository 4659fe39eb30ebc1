/** Files as they lie in a map's folder, and the journal that replaces many of them as one. */
@NullMarked
package app.turnstone.store.disk;

import org.jspecify.annotations.NullMarked;
