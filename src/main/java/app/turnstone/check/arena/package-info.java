/** Rules for arena rounds and airdrops. */
@NullMarked
package app.turnstone.check.arena;

import org.jspecify.annotations.NullMarked;
