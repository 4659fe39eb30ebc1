/** The tools that work on placed things in both views: select and transform, place, scatter, draw roads, and measure. */
@NullMarked
package app.turnstone.ui.editor.tools;

import org.jspecify.annotations.NullMarked;
