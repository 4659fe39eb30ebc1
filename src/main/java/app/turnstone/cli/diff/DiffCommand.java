package app.turnstone.cli.diff;

import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.Session;
import app.turnstone.cli.snapshots.SnapshotsCommand;
import app.turnstone.diff.FileChange;
import app.turnstone.diff.MapDiff;
import app.turnstone.diff.SettingChange;
import app.turnstone.diff.ThingChange;
import app.turnstone.diff.TileChange;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.store.MapAssets;
import app.turnstone.store.repo.MapRepository;
import app.turnstone.store.snapshot.Snapshots;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description =
                "Lists the files, settings, placed things and terrain that differ from A to B. Exits with 1 if any do.")
public final class DiffCommand implements Callable<Integer> {
    private static final int SHOWN = 20;
    private static final String COMMIT = "@git:";

    record FileRow(String file, String change) {}

    /** {@code from} is null for an added thing, and {@code to} for a removed one. */
    record ThingRow(
            String change,
            String kind,
            String label,
            @Nullable List<Float> from,
            @Nullable List<Float> to,
            String detail) {}

    record TileRow(
            int x,
            int y,
            String change,
            int reshapedArea,
            double raised,
            double lowered,
            int repaintedArea,
            int holeArea,
            boolean materials) {}

    record SettingRow(String file, String name, String before, String after, String text) {}

    record Result(List<FileRow> files, List<SettingRow> settings, List<ThingRow> things, List<TileRow> terrain) {}

    private final Session session;

    @Parameters(
            index = "0",
            paramLabel = "A",
            description = "A map, a snapshot of one as MAP@ID, or a commit of one as MAP@git:COMMIT.")
    private String first = "";

    @Parameters(index = "1", paramLabel = "B", description = "Likewise.")
    private String second = "";

    @Option(names = "--all", description = "List every thing, not only the first 20 of each sort.")
    private boolean all;

    @Mixin
    private JsonOption json = new JsonOption();

    public DiffCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        Level before = load(first, second);
        Level after = load(second, first);
        MapDiff diff = MapDiff.between(
                before, after, () -> MapAssets.overlay(session.catalogue(), FilenameUtils.getName(second), after));
        if (json.on) {
            session.printJson(new Result(
                    diff.files().stream()
                            .map(file -> new FileRow(file.path(), file.how().label()))
                            .toList(),
                    diff.settings().stream()
                            .map(it -> new SettingRow(it.file(), it.name(), it.before(), it.after(), it.describe()))
                            .toList(),
                    diff.things().stream()
                            .map(it -> new ThingRow(
                                    it.how().label(),
                                    it.kind().name().toLowerCase(Locale.ROOT),
                                    it.label(),
                                    it.how() == ThingChange.How.ADDED ? null : list(it.from()),
                                    it.how() == ThingChange.How.REMOVED ? null : list(it.to()),
                                    it.detail()))
                            .toList(),
                    diff.terrain().stream()
                            .map(it -> new TileRow(
                                    it.coord().x(),
                                    it.coord().y(),
                                    it.how().label(),
                                    it.reshaped(),
                                    it.raised(),
                                    it.lowered(),
                                    it.repainted(),
                                    it.holes(),
                                    it.materials()))
                            .toList()));
        } else if (diff.files().isEmpty()) {
            session.note("The two are the same");
        } else {
            section("Files", diff.files().stream().map(FileChange::describe).toList());
            section(
                    "Settings",
                    diff.settings().stream().map(SettingChange::describe).toList());
            diff.thingGroups()
                    .forEach((title, group) -> section(
                            title, group.stream().map(ThingChange::describe).toList()));
            section("Terrain", diff.terrain().stream().map(TileChange::describe).toList());
        }
        return diff.files().isEmpty() ? Exit.DONE : Exit.FOUND;
    }

    private void section(String title, List<String> lines) {
        if (!lines.isEmpty()) {
            session.print(title);
            lines.stream().limit(all ? lines.size() : SHOWN).forEach(line -> session.print("  " + line));
        }
        if (!all && lines.size() > SHOWN) {
            session.print("  and " + (lines.size() - SHOWN) + " more (--all shows them)");
        }
    }

    /** A bare id names a snapshot of the other side's map. */
    private Level load(String name, String other) throws IOException {
        boolean folder = new File(name).exists();
        if (!folder && name.contains(COMMIT)) {
            try (MapRepository repository =
                    MapRepository.require(session.folder(StringUtils.substringBefore(name, COMMIT)))) {
                return repository.levelAt(StringUtils.substringAfter(name, COMMIT));
            }
        }
        String id = name.substring(name.lastIndexOf('@') + 1);
        if (folder || !id.matches(name.contains("@") ? "\\p{XDigit}{4,40}|latest" : "\\p{XDigit}{8,40}|latest")) {
            return session.read(name).level();
        }
        String map = StringUtils.substringBeforeLast(
                name.contains("@") ? name : new File(other).exists() ? other + "@" : other, "@");
        Snapshots snapshots = session.store().snapshots(SnapshotsCommand.folder(session, map));
        return snapshots.load(snapshots.find(id));
    }

    private static List<Float> list(Vec3 at) {
        return List.of(at.x(), at.y(), at.z());
    }
}
