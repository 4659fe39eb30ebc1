/** Pictures and reports that leave the program: the chart, the arena's heat map and its report. */
@NullMarked
package app.turnstone.picture.export;

import org.jspecify.annotations.NullMarked;
