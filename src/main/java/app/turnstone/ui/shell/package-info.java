/** What every feature of the window builds on: the open level, background work, notices, actions, tabs and panels. */
@NullMarked
package app.turnstone.ui.shell;

import org.jspecify.annotations.NullMarked;
