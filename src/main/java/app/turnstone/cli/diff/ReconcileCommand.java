package app.turnstone.cli.diff;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.Session;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.patch.merge.Conflict;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.patch.merge.ThreeVersions;
import app.turnstone.store.MapWriter;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.repo.GitConflict;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "reconcile",
        customSynopsis = {
            "turnstone reconcile BASE OURS THEIRS -o DEST [OPTIONS]",
            "   or: turnstone reconcile MAP [OPTIONS]"
        },
        description =
                "Keeps the work of two copies that started from one base, or settles the Git merge that a map is in. Exits with 1 if there are conflicts.")
public final class ReconcileCommand implements Callable<Integer> {
    enum Preference {
        OURS,
        THEIRS
    }

    /** {@code x} and {@code z} are the extent in the world, and null for a setting. */
    record ConflictRow(
            String file,
            String what,
            String ours,
            String theirs,
            @Nullable List<Float> x,
            @Nullable List<Float> z,
            int samples,
            @JsonProperty("largest_gap_metres") double largestGap) {
        static ConflictRow of(Conflict it) {
            return new ConflictRow(
                    it.file(),
                    it.what(),
                    it.ours().text(),
                    it.theirs().text(),
                    it.area().map(box -> List.of(box.minX(), box.maxX())).orElse(null),
                    it.area().map(box -> List.of(box.minZ(), box.maxZ())).orElse(null),
                    it.samples(),
                    Math.round(100 * it.largestGap()) / 100.0);
        }
    }

    record Result(List<ConflictRow> conflicts, List<String> notices, boolean written) {}

    private final Session session;

    @Parameters(
            arity = "1..3",
            paramLabel = "MAP",
            description =
                    "The base, our copy and their copy; or one map whose Git repository is in a conflicted merge.")
    private List<String> maps = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DEST",
            description = "The folder to create, for three copies.")
    private @Nullable Path destination;

    @Option(
            names = "--prefer",
            paramLabel = "WHOSE",
            description = "Settle every conflict for ours or theirs, and write the result.")
    private @Nullable Preference preference;

    @Mixin
    private DryRun dryRun = new DryRun();

    @Mixin
    private JsonOption json = new JsonOption();

    public ReconcileCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        if (maps.size() == 1 && destination == null) {
            return inGit(maps.get(0));
        } else if (maps.size() != 3 || destination == null) {
            throw new Refusal("Give BASE OURS THEIRS and -o DEST, or only a MAP that is in a Git merge");
        }
        Path target = destination;
        MapWriter.requireFree(target);
        StoredMap ours = session.read(maps.get(1));
        return reconcile(
                ours,
                new ThreeVersions<>(
                        session.read(maps.get(0)).level(),
                        ours.level(),
                        session.read(maps.get(2)).level()),
                level -> {
                    if (!dryRun.on) {
                        MapWriter.copy(ours, level, target, Progress.NONE);
                    }
                    session.note((dryRun.on ? "Would write " : "Wrote ") + target);
                });
    }

    private int inGit(String map) throws IOException {
        Path folder = session.folder(map);
        GitConflict conflict = GitConflict.in(folder)
                .orElseThrow(() -> new Refusal("Git lists no file of " + folder
                        + " as conflicted. To reconcile two copies, give BASE OURS THEIRS -o DEST"));
        // The files that Git has filled with conflict markers are about to be replaced, so they are not named as
        // damaged.
        StoredMap stored = dryRun.on
                ? session.store().read(folder, Progress.NONE, session::note)
                : session.store().open(folder, Progress.NONE, session::note);
        session.note("Ours: " + conflict.names().ours());
        session.note("Theirs: " + conflict.names().theirs());
        return reconcile(stored, conflict.levels(stored.level()), level -> {
            SavePlan plan = session.save(stored, dryRun.on, unused -> level);
            if (!dryRun.on) {
                session.note(conflict.stage(plan.changes().stream()
                        .<LevelFile<?>>map(SavePlan.Change::file)
                        .toList()));
            }
        });
    }

    private int reconcile(StoredMap ours, ThreeVersions<Level> levels, IOConsumer<Level> write) throws IOException {
        Side side = preference == Preference.THEIRS ? Side.THEIRS : Side.OURS;
        Reconciliation merged = Reconciliation.of(levels, session.catalogue(ours), conflict -> side);
        boolean settled = merged.conflicts().isEmpty() || preference != null;
        merged.notices().forEach(session::note);
        if (!json.on) {
            merged.conflicts()
                    .forEach(it -> session.print(StringUtils.normalizeSpace(it.what() + " " + it.where()) + ": ours "
                            + it.ours().text() + "; theirs " + it.theirs().text() + " (" + it.file() + ")"));
        }
        if (settled) {
            write.accept(merged.level());
        }
        if (!merged.conflicts().isEmpty()) {
            session.note(
                    Words.count(merged.conflicts().size(), "conflict")
                            + (settled
                                    ? " settled for " + side.name().toLowerCase(Locale.ROOT)
                                    : ", so nothing was written. Give --prefer ours or --prefer theirs, or choose for each in the window"));
        }
        if (json.on) {
            session.printJson(new Result(
                    merged.conflicts().stream().map(ConflictRow::of).toList(),
                    merged.notices(),
                    settled && !dryRun.on));
        }
        return merged.conflicts().isEmpty() ? Exit.DONE : Exit.FOUND;
    }
}
