package app.turnstone.operation;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.check.Acknowledged;
import app.turnstone.check.Checker;
import app.turnstone.check.Report;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.MapVersion;
import app.turnstone.diff.FileChange;
import app.turnstone.diff.MapDiff;
import app.turnstone.edit.settings.ConfigEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.MapFiles;
import app.turnstone.level.Part;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.patch.match.Aspect;
import app.turnstone.store.LeftOut;
import app.turnstone.store.LevelHash;
import app.turnstone.store.LevelHasher;
import app.turnstone.store.MapAssets;
import app.turnstone.store.MapWriter;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.maps.MapStore;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.store.snapshot.Snapshots;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A map as it goes out to players. Export it first, then save {@code versioned}, then {@link #remember} it: that way a
 * failed export leaves the version alone.
 *
 * @param versioned the whole map with its new version, to be saved, so that the author's copy has the same hash
 * @param clean what is exported
 * @param unused the files of the map that players have no use for
 * @param foreign the other files that stay behind
 */
public record ReleaseExport(
        StoredMap source,
        ReleaseChoices choices,
        Level versioned,
        Level clean,
        List<String> unused,
        LeftOut foreign,
        LevelHash hash) {
    public static final String LOG = "LevelHash.log";
    public static final String CHANGES = "ChangesSinceLastRelease.txt";

    /** Refuses a version that the game would misread, and a map that cannot be hashed. */
    public static ReleaseExport of(StoredMap source, Level level, ReleaseChoices choices) {
        String version = choices.version();
        MapVersion.objection(version).ifPresent(why -> {
            throw new Refusal(why);
        });
        Level signed = choices.creator().isPresent()
                ? level.update(
                        LevelFile.INFO,
                        info -> info.withCreator(choices.creator().getAsLong()))
                : level;
        Level versioned = ConfigEdits.update(signed, config -> config.set("Version", version));
        List<String> unlockers = choices.lock() ? ReleaseChoices.unlockers(level) : List.of();
        SavePlan plan = SavePlan.of(source, versioned);
        plan.requireNoTwins();
        LeftOut foreign = LeftOut.of(source, versioned).requireLevelFiles(source.name(), "released");
        LevelHash hash = LevelHasher.after(plan);
        Set<TileCoord> listed =
                level.hierarchy().tiles().stream().map(ListedTile::coord).collect(Collectors.toSet());
        // A rejected Config.json switches legacy terrain back on, unless the marker is there.
        boolean converted = level.has(LevelFile.CONVERTED_MARKER);
        Level own = foreign.removeFrom(versioned);
        List<String> unused = own.parts()
                .map(Part::file)
                .filter(file -> isForMakers(file.path())
                        || unlockers.contains(file.path())
                        || (converted && file.kind() == LevelFile.Kind.LEGACY_IMAGE)
                        || LevelFile.tileOf(file.path())
                                .filter(at -> !listed.contains(at))
                                .isPresent())
                .map(LevelFile::path)
                .sorted()
                .toList();
        Level clean = own.with(LevelFile.carried(LOG), Bytes.utf8(String.join("\n", hash.log()) + "\n"));
        for (String path : unused) {
            clean = clean.without(LevelFile.of(path));
        }
        return new ReleaseExport(source, choices, versioned, clean, unused, foreign, hash);
    }

    /** With a changelog in the copy, if the map has been released before. The catalogue gives names. */
    public ReleaseExport withChangelog(Snapshots snapshots, Catalogue catalogue) {
        String text;
        try {
            Optional<Snapshot> last =
                    snapshots.list().stream().filter(Snapshot::release).findFirst();
            if (last.isEmpty()) {
                return this;
            }
            Level old = snapshots.load(last.get());
            MapDiff diff = MapDiff.between(old, versioned, catalogue);
            Stream<String> files = diff.files().stream()
                    .filter(file -> LevelFile.of(file.path()).kind() == LevelFile.Kind.CARRIED && goesOut(file.path()))
                    .map(FileChange::describe);
            text = Stream.concat(
                            diff.digest().stream()
                                    .filter(row ->
                                            !row.startsWith("Version: ") && !row.startsWith(Aspect.EDITOR_TIME.name())),
                            Stream.of(Words.some(files.toList(), 20)).filter(row -> !row.isEmpty()))
                    .map(row -> "- " + row + "\n")
                    .collect(Collectors.joining(
                            "",
                            source.name() + " " + version() + "\nChanges since "
                                    + old.config().version() + ", of "
                                    + last.get().when() + "\n\n",
                            ""));
        } catch (IOException | UncheckedIOException | Refusal e) {
            text = "The last release could not be read to compare with: " + Refusal.describe(e) + "\n";
        }
        return new ReleaseExport(
                source,
                choices,
                versioned,
                clean.with(LevelFile.carried(CHANGES), Bytes.utf8(text)),
                unused,
                foreign,
                hash);
    }

    /** Also for a file that has been deleted. The name of one that stays behind is not for players to read. */
    private boolean goesOut(String path) {
        return versioned.has(LevelFile.of(path))
                ? clean.has(LevelFile.of(path))
                : MapFiles.isListed(path) && !isForMakers(path);
    }

    private static boolean isForMakers(String path) {
        return LevelFile.isEditorState(path) || path.equalsIgnoreCase(LevelFile.TEAM.path());
    }

    /** What Problems lists, without what it says of the version, which a release sets anew. */
    public static Report check(StoredMap source, Subject subject, Acknowledged accepted) {
        return open(source, subject, accepted).where(problem -> !isSettled(problem));
    }

    /** What Problems lists, for the map without the assets that a release leaves out. */
    public static Report open(StoredMap source, Subject subject, Acknowledged accepted) {
        Acknowledged all = accepted.andShared(subject.level());
        Level exported = LeftOut.of(source, subject.level()).under("Bundles/").removeFrom(subject.level());
        Catalogue assets = MapAssets.overlay(subject.catalogue(), source.name(), exported);
        Subject released = exported == subject.level()
                ? subject
                : new Subject(
                        exported,
                        subject.players(),
                        subject.provenance(),
                        subject.models().with(assets));
        return new Checker().check(released).where(problem -> !all.covers(problem));
    }

    /** Whether releasing cures it. */
    public static boolean isSettled(Problem problem) {
        return problem.id() == RuleId.RELEASE_VERSION_UNCHANGED || problem.id() == RuleId.CONFIG_BAD_VERSION;
    }

    public String version() {
        return versioned.config().version();
    }

    /** What the user should know of the copy. */
    public List<String> notices() {
        List<String> notices =
                new ArrayList<>(unused.isEmpty() ? List.of() : List.of("Left out: " + Words.some(unused, 12)));
        notices.addAll(foreign.notices());
        if (clean.differs(versioned, LevelFile.carried(CHANGES))) {
            notices.add("The copy's " + CHANGES + " lists what has changed");
        }
        if (choices.workshop()) {
            notices.add("In the game, go to Workshop, Submit, and give "
                    + choices.target().toAbsolutePath().normalize() + " as the Collection Path");
        }
        return notices;
    }

    /** Keeps a snapshot of the saved map for good, as one that players have. */
    public void remember(MapStore store, Progress progress) {
        store.markRelease(source.folder(), ReleaseVersions.REASON + version(), progress);
    }

    /** Writes the new folder, and hashes it again from the disk. If that fails, no folder is left. */
    public void export(Progress progress) throws IOException {
        Path target = choices.mapFolder(source.name());
        if (choices.workshop()) {
            MapWriter.copyForWorkshop(source, clean, choices.target(), progress);
        } else {
            MapWriter.copy(source, clean, target, progress);
        }
        try {
            if (!LevelHasher.of(LevelHasher.loadForHashing(target)).equals(hash)) {
                throw new Refusal(
                        "The copy did not have the level hash that it should, so nothing was exported. Try again");
            }
        } catch (IOException | RuntimeException e) {
            withdraw();
            throw e;
        }
    }

    /** Removes what {@link #export} has written, where the map could not be saved with its version. */
    public void withdraw() {
        FileUtils.deleteQuietly(choices.target().toFile());
    }
}
