/** The frame around the features: menus, status bar, opening and saving, history, hash and search. */
@NullMarked
package app.turnstone.ui.window;

import org.jspecify.annotations.NullMarked;
