/**
 * Everything placed in a level, seen through one interface: {@code Thing}, with one adapter and one shelf per kind.
 * {@code Things} finds, changes, adds and removes them in batches, and keeps the files' references to each other right.
 */
@NullMarked
package app.turnstone.edit.place;

import org.jspecify.annotations.NullMarked;
