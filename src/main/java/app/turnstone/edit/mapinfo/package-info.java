/** Edits of a map's name, description, tips and pictures. */
@NullMarked
package app.turnstone.edit.mapinfo;

import org.jspecify.annotations.NullMarked;
