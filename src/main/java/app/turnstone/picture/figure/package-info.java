/** Stand-ins for the game's models: which shape, size and colour each placed thing is drawn with, and where to find it. */
@NullMarked
package app.turnstone.picture.figure;

import org.jspecify.annotations.NullMarked;
