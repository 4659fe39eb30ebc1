/** What follows from where players can get to: loot out of reach, traps, escapes, travel times and the cost of a frame. */
@NullMarked
package app.turnstone.reach;

import org.jspecify.annotations.NullMarked;
