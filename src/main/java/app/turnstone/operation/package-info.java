/** The use cases that both the window and the command line offer, each written once. */
@NullMarked
package app.turnstone.operation;

import org.jspecify.annotations.NullMarked;
