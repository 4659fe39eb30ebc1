/** Tells what differs between two maps or snapshots, and why two level hashes do. */
@NullMarked
package app.turnstone.check.compare;

import org.jspecify.annotations.NullMarked;
