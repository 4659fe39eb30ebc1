/** Map folders on disk: loading, the level hash, and copying. */
@NullMarked
package app.turnstone.store;

import org.jspecify.annotations.NullMarked;
