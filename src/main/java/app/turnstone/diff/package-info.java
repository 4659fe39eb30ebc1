/** What differs between two levels: files, settings, things and terrain. */
@NullMarked
package app.turnstone.diff;

import org.jspecify.annotations.NullMarked;
