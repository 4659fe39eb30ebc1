/** The Help menu: the keys, the manual, and what this release is. */
@NullMarked
package app.turnstone.ui.help;

import org.jspecify.annotations.NullMarked;
