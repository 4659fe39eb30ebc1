/** Rules for what the map and its text assets name. */
@NullMarked
package app.turnstone.check.links;

import org.jspecify.annotations.NullMarked;
