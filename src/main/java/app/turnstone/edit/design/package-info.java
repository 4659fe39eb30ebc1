/**
 * A designer's operations on a level: its settings, language files, pictures,
 * and the spawn tables in its own Bundles folder.
 */
@NullMarked
package app.turnstone.edit.design;

import org.jspecify.annotations.NullMarked;
