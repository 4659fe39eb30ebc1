/** Commands that check, compare, restore and release maps. */
@NullMarked
package app.turnstone.cli.safety;

import org.jspecify.annotations.NullMarked;
