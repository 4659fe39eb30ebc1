/** The command that reads and changes Config.json. */
@NullMarked
package app.turnstone.cli.settings;

import org.jspecify.annotations.NullMarked;
