/** A team's own Git repository, in which a map lies. */
@NullMarked
package app.turnstone.store.repo;

import org.jspecify.annotations.NullMarked;
