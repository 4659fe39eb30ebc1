/** Everything placed in a level, seen through one interface, with an adapter for each kind. */
@NullMarked
package app.turnstone.things;

import org.jspecify.annotations.NullMarked;
