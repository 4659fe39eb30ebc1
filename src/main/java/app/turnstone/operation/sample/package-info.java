/** The sample island. */
@NullMarked
package app.turnstone.operation.sample;

import org.jspecify.annotations.NullMarked;
