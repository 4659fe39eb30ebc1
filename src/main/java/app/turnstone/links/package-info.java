/** Every reference by id, GUID, number or name, from the level and from text assets, with the file and key that holds it. */
@NullMarked
package app.turnstone.links;

import org.jspecify.annotations.NullMarked;
