/** The command that tells what a map yields. */
@NullMarked
package app.turnstone.cli.loot;

import org.jspecify.annotations.NullMarked;
