/** Owns the open map: its level, history and saved state, and what happens to it on disk meanwhile. */
@NullMarked
package app.turnstone.workspace;

import org.jspecify.annotations.NullMarked;
