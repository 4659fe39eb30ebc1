/** Finds Steam libraries, the game and maps; and the user's own data folder. */
@NullMarked
package app.turnstone.store.find;

import org.jspecify.annotations.NullMarked;
