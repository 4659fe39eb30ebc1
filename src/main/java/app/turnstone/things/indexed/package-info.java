/** The tables and roads that other records name by their place in a file, and the edits that keep those numbers true. */
@NullMarked
package app.turnstone.things.indexed;

import org.jspecify.annotations.NullMarked;
