/** The tools that furnish buildings, build places and fill a map with them. */
@NullMarked
package app.turnstone.ui.populate;

import org.jspecify.annotations.NullMarked;
