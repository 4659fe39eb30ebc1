/** Finds what is wrong with a map, and applies fixes. The rules are in the sub-packages, by subject. */
@NullMarked
package app.turnstone.check;

import org.jspecify.annotations.NullMarked;
