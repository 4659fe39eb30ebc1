package app.turnstone.store.repo;

import app.turnstone.base.Refusal;
import java.io.File;
import java.io.IOException;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Repository;

/** The kinds of repository that the Git library cannot read, each with its cure. */
final class GitLimits {
    private GitLimits() {}

    static void requireSha1(Config config) {
        if ("sha256".equalsIgnoreCase(config.getString("extensions", null, "objectformat"))) {
            throw new Refusal(
                    "This Git repository names its objects by SHA-256, which Turnstone cannot read. Check the versions out into folders with \"git worktree add\", and compare or reconcile those");
        }
    }

    static DirCache readIndex(Repository git) throws IOException {
        try {
            return git.readDirCache();
        } catch (CorruptObjectException e) {
            String cause = String.valueOf(e.getMessage());
            if (cause.contains("link") || git.getConfig().getBoolean("core", "splitIndex", false)) {
                throw new Refusal(
                        "Git keeps a split index here, which Turnstone cannot read. Run \"git config core.splitIndex false\" and \"git update-index --no-split-index\", and try again",
                        e);
            } else if (cause.contains("sdir")
                    || git.getConfig().getBoolean("core", "sparseCheckout", false)
                    || new File(git.getDirectory(), "info/sparse-checkout").exists()) {
                throw new Refusal(
                        "Git keeps a sparse index here, which Turnstone cannot read. Run \"git sparse-checkout reapply --no-sparse-index\", and try again",
                        e);
            }
            throw new Refusal(
                    "Git's index cannot be read (" + cause + "). Run \"git status\" to see whether it is damaged", e);
        }
    }

    static Refusal missing(MissingObjectException e) {
        return new Refusal(
                "This clone lacks an earlier version of a file of the map, as a blobless or partial clone does, and Turnstone downloads nothing. Run \"git fetch --refetch --no-filter\", and try again",
                e);
    }
}
