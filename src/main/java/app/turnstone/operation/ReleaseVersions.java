package app.turnstone.operation;

import app.turnstone.base.Refusal;
import app.turnstone.config.MapVersion;
import app.turnstone.level.Level;
import app.turnstone.store.StoredMap;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.store.snapshot.Snapshots;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.Strings;

/**
 * Which version a release gets.
 *
 * @param released the highest that has gone out, if any has
 * @param saved the version in the map's folder, which an unsaved edit may have raised
 */
public record ReleaseVersions(String now, String saved, Optional<String> released) {
    static final String REASON = "Release ";

    public static ReleaseVersions of(StoredMap source, Level level, Snapshots snapshots) {
        List<Snapshot> all;
        try {
            all = snapshots.list();
        } catch (IOException | UncheckedIOException | Refusal e) {
            // The changelog says that the snapshots cannot be read.
            all = List.of();
        }
        return new ReleaseVersions(
                level.config().version(),
                source.level().config().version(),
                all.stream()
                        .filter(Snapshot::release)
                        .map(snapshot -> Strings.CS.removeStart(snapshot.reason(), REASON))
                        .filter(text -> MapVersion.objection(text).isEmpty())
                        .max(Comparator.comparingLong(ReleaseVersions::rank)));
    }

    /** One higher, unless it has been raised already. */
    public String next() {
        String last = released.orElse(saved);
        return rank(now) > rank(last) && MapVersion.objection(now).isEmpty()
                ? now
                : MapVersion.bump(rank(now) > rank(last) || released.isEmpty() ? now : last);
    }

    /** Why players may be confused by this version. */
    public Optional<String> warning(String version) {
        return released.filter(last -> rank(version) <= rank(last))
                .map(last -> version
                        + (rank(version) == rank(last)
                                ? " has been released before, so nobody can tell the two apart"
                                : " is lower than " + last + ", which has been released"))
                .or(() -> Optional.of(version + " is lower than the map's version, " + now)
                        .filter(text -> rank(version) < rank(now)));
    }

    private static long rank(String version) {
        return Integer.toUnsignedLong(
                MapVersion.parse(version).map(MapVersion::packed).orElse(0));
    }
}
