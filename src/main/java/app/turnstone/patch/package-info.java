/** What changed between two levels, as data that can be applied, inverted, combined and sent. */
@NullMarked
package app.turnstone.patch;

import org.jspecify.annotations.NullMarked;
