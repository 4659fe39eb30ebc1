/**
 * Config.json: its fields, the game's verdict on it, edits that keep the rest of the text,
 * and the gameplay settings that it can override.
 */
@NullMarked
package app.turnstone.config;

import org.jspecify.annotations.NullMarked;
