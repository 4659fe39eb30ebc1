/** The Differences panel with its drawing on the map, and "Why was I kicked?". */
@NullMarked
package app.turnstone.ui.safety.compare;

import org.jspecify.annotations.NullMarked;
