/** The operations that shape land, build roads and apply the rules for nature. */
@NullMarked
package app.turnstone.operation.shaping;

import org.jspecify.annotations.NullMarked;
