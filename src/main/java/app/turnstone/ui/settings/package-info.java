/** The tabs that edit Config.json. */
@NullMarked
package app.turnstone.ui.settings;

import org.jspecify.annotations.NullMarked;
