/**
 * The objects of a bare Git repository, in Git's own formats. JGit encodes trees and pack indexes, but its repository is
 * not used: it trusts any file that exists, gives up a whole pack for one bad object, and writes past {@code Disk}.
 */
@NullMarked
package app.turnstone.store.git;

import org.jspecify.annotations.NullMarked;
