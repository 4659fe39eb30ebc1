/** The Assets tab. */
@NullMarked
package app.turnstone.ui.assets;

import org.jspecify.annotations.NullMarked;
