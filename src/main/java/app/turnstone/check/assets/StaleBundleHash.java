package app.turnstone.check.assets;

import app.turnstone.assets.BundleHashes;
import app.turnstone.base.Blob;
import app.turnstone.base.Digest;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** A master bundle that is not the one which the hash file beside it was made for. */
public final class StaleBundleHash extends Rule {

    /** Bundles are large, so each is read once. */
    private final IdentityHashMap<Blob, Digest> digests = new IdentityHashMap<>();

    public StaleBundleHash() {
        super(RuleId.ASSETS_STALE_HASH, "Hash files that do not fit their bundle", LevelFile.Kind.CARRIED);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Map<String, Blob> files = subject.level().carriedUnder("Bundles/");
        for (String path : files.keySet()) {
            List<String> stale = BundleHashes.stale(files, path, this::digestOf);
            if (!stale.isEmpty()) {
                found.add(warning(
                                LevelFile.carried(path),
                                FilenameUtils.getName(path) + " is stale: it was not made for this "
                                        + String.join(" or ", stale),
                                "A server kicks every player who meets an asset of that bundle, even one with the very same files. Export the bundle and its hash again")
                        .with(new Fix(
                                "Delete the hash file",
                                false,
                                "Servers then no longer compare the bundle's bytes.",
                                level -> level.without(LevelFile.carried(path)))));
            }
        }
    }

    private Digest digestOf(Blob bundle) {
        return digests.computeIfAbsent(bundle, content -> Uncheck.get(() -> Digest.of(content)));
    }
}
