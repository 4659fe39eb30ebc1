/** What the keys of text assets mean, from one table, and the edits that keep their counts and numbering right. */
@NullMarked
package app.turnstone.assets.schema;

import org.jspecify.annotations.NullMarked;
