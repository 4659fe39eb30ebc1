/** The list of maps, and making new ones. */
@NullMarked
package app.turnstone.ui.browser;

import org.jspecify.annotations.NullMarked;
