/** Why a server refuses a player: two level hashes, compared entry by entry. */
@NullMarked
package app.turnstone.kick;

import org.jspecify.annotations.NullMarked;
