/** Reports that are written for people to pass on. */
@NullMarked
package app.turnstone.operation.report;

import org.jspecify.annotations.NullMarked;
