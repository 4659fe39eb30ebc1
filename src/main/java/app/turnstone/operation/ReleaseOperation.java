package app.turnstone.operation;

import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.check.Report;
import app.turnstone.config.MapVersion;
import app.turnstone.edit.settings.ConfigEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.store.LevelHash;
import app.turnstone.store.LevelHasher;
import app.turnstone.store.MapWriter;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A map as it goes out to players.
 *
 * @param versioned the whole map with its new version, to be saved, so that the author's copy has the same hash
 * @param clean what is exported
 */
public record ReleaseOperation(StoredMap source, Level versioned, Level clean, List<String> leftOut, LevelHash hash) {
    public static final String LOG = "LevelHash.log";

    private static final Pattern CLUTTER = Pattern.compile(
            "Editor/.*|(.*/)?(\\.git\\w*|\\.DS_Store|\\._[^/]*|Thumbs\\.db|desktop\\.ini)|(.*/)?(\\.svn|\\.hg|\\.idea|\\.vs|\\.vscode|\\.github|__MACOSX)/.*|.*(\\.bak|\\.old|\\.orig|\\.tmp|\\.swp|~)",
            Pattern.CASE_INSENSITIVE);

    /** Refuses a version that the game would misread, and a map that cannot be hashed. */
    public static ReleaseOperation of(StoredMap source, Level level, String version) {
        MapVersion.objection(version).ifPresent(why -> {
            throw new Refusal(why);
        });
        Level versioned = withVersion(level, version);
        LevelHash hash = LevelHasher.after(SavePlan.of(source, versioned));
        Set<TileCoord> listed =
                level.hierarchy().tiles().stream().map(ListedTile::coord).collect(Collectors.toSet());
        // A rejected Config.json switches legacy terrain back on, unless the marker is there.
        boolean converted = level.has(LevelFile.CONVERTED_MARKER);
        List<String> leftOut = versioned
                .parts()
                .map(Part::file)
                .filter(file -> CLUTTER.matcher(file.path()).matches()
                        || (converted && file.kind() == LevelFile.Kind.LEGACY_IMAGE)
                        || LevelFile.tileOf(file.path())
                                .filter(at -> !listed.contains(at))
                                .isPresent())
                .map(LevelFile::path)
                .sorted()
                .toList();
        Level clean = versioned.with(LevelFile.carried(LOG), Bytes.utf8(String.join("\n", hash.log()) + "\n"));
        for (String path : leftOut) {
            clean = clean.without(LevelFile.of(path));
        }
        return new ReleaseOperation(source, versioned, clean, leftOut, hash);
    }

    /** The problems that a release does not itself cure. */
    public static Report obstacles(Report report) {
        return report.where(problem ->
                !Set.of("release.version-unchanged", "config.bad-version").contains(problem.id()));
    }

    public static Level withVersion(Level level, String version) {
        return ConfigEdits.update(level, config -> config.set("Version", version));
    }

    /** What the snapshot of a released state is called. */
    public String reason() {
        return "Release " + versioned.config().version();
    }

    /** Writes the new folder, and hashes it again from the disk. */
    public void export(Path target, Progress progress) throws IOException {
        MapWriter.copy(source, clean, target, progress);
        if (!LevelHasher.of(LevelHasher.loadForHashing(target)).equals(hash)) {
            throw new Refusal(target + " does not have the level hash that it should. Delete it, and try again");
        }
    }
}
