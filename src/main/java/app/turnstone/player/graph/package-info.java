/** Every place that a body can rest, and the moves between them. */
@NullMarked
package app.turnstone.player.graph;

import org.jspecify.annotations.NullMarked;
