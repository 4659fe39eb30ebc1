/** The entry point. */
@NullMarked
package app.turnstone;

import org.jspecify.annotations.NullMarked;
