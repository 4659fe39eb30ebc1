/** The searchable list of every text asset that the game would load, with what is wrong among them. */
@NullMarked
package app.turnstone.ui.designer.catalogue;

import org.jspecify.annotations.NullMarked;
