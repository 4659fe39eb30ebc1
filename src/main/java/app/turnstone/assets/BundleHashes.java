package app.turnstone.assets;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.Strings;

/** The file beside a master bundle that lists the digests of its builds for Windows, Linux and macOS. */
public final class BundleHashes {
    public static final String SUFFIX = ".masterbundle.hash";
    private static final int DIGEST = 20;

    private BundleHashes() {}

    /** The paths that the bundle's three builds have. */
    public static List<String> builds(String hashPath) {
        return Stream.of("", "_linux", "_mac")
                .map(system -> Strings.CS.removeEnd(hashPath, SUFFIX) + system + ".masterbundle")
                .toList();
    }

    /** The names of the builds among the files that the hash file at this path was not made for. */
    public static List<String> stale(Map<String, Blob> files, String hashPath, Function<Blob, Digest> digest) {
        Blob content = files.get(hashPath);
        // The file is a version byte, which the oldest lack, and then the digests.
        if (content == null
                || !hashPath.endsWith(SUFFIX)
                || (content.size() != 3 * DIGEST && content.size() != 3 * DIGEST + 1)) {
            return List.of();
        }
        Bytes stored = content.read(3 * DIGEST + 1);
        List<Digest> listed = IntStream.rangeClosed(1, 3)
                .mapToObj(
                        i -> new Digest(stored.slice(stored.length() - i * DIGEST, stored.length() - (i - 1) * DIGEST)))
                .toList();
        return builds(hashPath).stream()
                .filter(bundle -> Optional.ofNullable(files.get(bundle))
                        .map(digest)
                        .filter(found -> !listed.contains(found))
                        .isPresent())
                .map(FilenameUtils::getName)
                .toList();
    }
}
