/**
 * What the game does in an arena round, with airdrops and horde waves: simulation and statistics.
 * Times are seconds from the round's CLEAR state.
 */
@NullMarked
package app.turnstone.arena;

import org.jspecify.annotations.NullMarked;
