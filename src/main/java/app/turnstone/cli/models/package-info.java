/** The commands that read the game's models. */
@NullMarked
package app.turnstone.cli.models;

import org.jspecify.annotations.NullMarked;
