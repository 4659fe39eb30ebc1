/** The window's entry point, which puts the shell and the features together. */
@NullMarked
package app.turnstone.ui;

import org.jspecify.annotations.NullMarked;
