/** The tools that select, move, place and scatter things, and that draw roads. */
@NullMarked
package app.turnstone.ui.things.tools;

import org.jspecify.annotations.NullMarked;
