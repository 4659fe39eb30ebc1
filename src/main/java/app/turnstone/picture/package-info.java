/** Pictures of a level without the window: the satellite view, and the colours and light that all views share. */
@NullMarked
package app.turnstone.picture;

import org.jspecify.annotations.NullMarked;
