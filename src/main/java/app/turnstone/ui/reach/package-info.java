/** The Reach and Frame cost pages of the Test tab. */
@NullMarked
package app.turnstone.ui.reach;

import org.jspecify.annotations.NullMarked;
