/** What the commands share: their options, exit codes, output, and how they open and save a map. */
@NullMarked
package app.turnstone.cli.session;

import org.jspecify.annotations.NullMarked;
