/** The World tab: its views, its tool bar and the options of the tool in use. */
@NullMarked
package app.turnstone.ui.world;

import org.jspecify.annotations.NullMarked;
