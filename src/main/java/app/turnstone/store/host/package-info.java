/** A dedicated server's or singleplayer's own files. */
@NullMarked
package app.turnstone.store.host;

import org.jspecify.annotations.NullMarked;
