/** What edits of a map do to each section of the team's file. */
@NullMarked
package app.turnstone.edit.team;

import org.jspecify.annotations.NullMarked;
