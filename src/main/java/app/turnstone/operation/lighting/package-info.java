@NullMarked
package app.turnstone.operation.lighting;

import org.jspecify.annotations.NullMarked;
