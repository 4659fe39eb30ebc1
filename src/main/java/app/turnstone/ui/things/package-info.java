/** The tools and panels for placed things. */
@NullMarked
package app.turnstone.ui.things;

import org.jspecify.annotations.NullMarked;
