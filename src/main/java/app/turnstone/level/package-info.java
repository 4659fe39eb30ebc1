/** The level as an immutable value: its files, their parts, and what follows from them. No I/O. */
@NullMarked
package app.turnstone.level;

import org.jspecify.annotations.NullMarked;
