/** Rules for files as such: damage, what version control leaves in them, and their names. */
@NullMarked
package app.turnstone.check.file;

import org.jspecify.annotations.NullMarked;
