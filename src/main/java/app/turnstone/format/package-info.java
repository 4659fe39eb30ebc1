/**
 * Turns the bytes of a level's files into parts and back, one class per kind of file.
 * A writer keeps the file's version unless that cannot hold the content, and then takes the lowest that can.
 */
@NullMarked
package app.turnstone.format;

import org.jspecify.annotations.NullMarked;
