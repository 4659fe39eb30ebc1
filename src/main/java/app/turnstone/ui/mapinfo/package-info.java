/** The form for a map's name, description, tips and pictures. */
@NullMarked
package app.turnstone.ui.mapinfo;

import org.jspecify.annotations.NullMarked;
