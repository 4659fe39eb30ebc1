/** Rules for the assets that a map names or brings. */
@NullMarked
package app.turnstone.check.assets;

import org.jspecify.annotations.NullMarked;
