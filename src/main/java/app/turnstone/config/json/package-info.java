/**
 * JSON as the game's library reads it, with the place of every value in the text,
 * and splices that change one value and nothing around it.
 */
@NullMarked
package app.turnstone.config.json;

import org.jspecify.annotations.NullMarked;
