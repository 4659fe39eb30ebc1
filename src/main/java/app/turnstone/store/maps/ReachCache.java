package app.turnstone.store.maps;

import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Release;
import app.turnstone.reach.ReachSummary;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.find.UserData;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Keeps the last analysis of a saved map, for the commands that cannot wait for one. */
public final class ReachCache {
    private static final String KIND = "Reach cache";

    record Stored(String stamp, List<ReachSummary.Entry> entries) {}

    private ReachCache() {}

    /** Does nothing unless the summary is of the map as it is saved. */
    public static void write(UserData data, StoredMap map, ReachSummary summary) throws IOException {
        if (summary.isCurrent(map.level())) {
            Path file = data.forMap(KIND, map.folder());
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            new Disk()
                    .replace(
                            file,
                            Bytes.wrap(
                                    new ObjectMapper().writeValueAsBytes(new Stored(stamp(map), summary.entries()))));
        }
    }

    /** Nothing where the map has changed since, or the cache is damaged. */
    public static Optional<ReachSummary> read(UserData data, StoredMap map) {
        File file = data.forMap(KIND, map.folder()).toFile();
        try {
            return Optional.ofNullable(
                            file.exists()
                                    ? new ObjectMapper()
                                            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                                            .readValue(file, Stored.class)
                                    : null)
                    .filter(stored -> stamp(map).equals(stored.stamp))
                    .map(stored -> new ReachSummary(map.level(), stored.entries));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    private static String stamp(StoredMap map) {
        return Digest.of(Bytes.utf8(map.files().entrySet().stream()
                        .filter(file -> ReachSummary.matters(file.getKey()))
                        .map(file ->
                                file.getKey() + " " + file.getValue().disk().size() + " "
                                        + file.getValue().disk().modified())
                        .collect(Collectors.joining("\n", Release.version(), ""))))
                .toString();
    }
}
