/** Rules for spawn points and their tables. */
@NullMarked
package app.turnstone.check.spawn;

import org.jspecify.annotations.NullMarked;
