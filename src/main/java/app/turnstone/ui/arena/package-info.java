/** The Arena tab: starting circles, a round on a timeline, and what ten thousand of them add up to. */
@NullMarked
package app.turnstone.ui.arena;

import org.jspecify.annotations.NullMarked;
