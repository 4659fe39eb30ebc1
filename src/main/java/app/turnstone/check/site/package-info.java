/** Rules that need the shapes of things. */
@NullMarked
package app.turnstone.check.site;

import org.jspecify.annotations.NullMarked;
