/** What both bakes need to know of the things in a level. */
@NullMarked
package app.turnstone.bake;

import org.jspecify.annotations.NullMarked;
