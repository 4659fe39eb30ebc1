/** Earlier states of a map, kept outside it in a bare Git repository: taking, listing, reading and expiring them. */
@NullMarked
package app.turnstone.store.snapshot;

import org.jspecify.annotations.NullMarked;
