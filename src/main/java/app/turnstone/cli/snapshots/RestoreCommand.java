package app.turnstone.cli.snapshots;

import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.SavePlan;
import app.turnstone.store.disk.Transaction;
import app.turnstone.store.snapshot.Restoration;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.store.snapshot.Snapshots;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description = "Brings back a snapshot of a map, or one file of it. What it replaces becomes a snapshot.")
public final class RestoreCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Parameters(index = "1", paramLabel = "ID", description = "An id from \"turnstone snapshots\", or \"latest\".")
    private String id = "";

    @Parameters(
            index = "2",
            arity = "0..1",
            paramLabel = "FILE",
            description = "A path inside the map, such as Level/Objects.dat.")
    private @Nullable String file;

    @Mixin
    private DryRun dryRun = new DryRun();

    public RestoreCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        Path folder = SnapshotsCommand.folder(session, map.name);
        Snapshots snapshots = session.store().snapshots(folder);
        Snapshot snapshot = snapshots.find(id);
        snapshots.damage().forEach(session::note);
        if (dryRun.on && !Files.exists(folder)) {
            session.note(folder + " would be created");
            return Exit.DONE;
        }
        if (!dryRun.on) {
            Transaction.recover(Files.isDirectory(folder) ? folder : Files.createDirectories(folder))
                    .ifPresent(session::note);
        }
        Optional<String> only = Optional.ofNullable(file)
                .map(path -> Objects.requireNonNullElse(FilenameUtils.normalize(path, true), path));
        Restoration restoration = snapshots.restore(LevelLoader.list(folder), snapshot, only);
        SavePlan plan = restoration.plan();
        if (!plan.changes().isEmpty()) {
            session.warnOfWorkshopCopy(folder);
        }
        if (!dryRun.on) {
            session.store().restore(plan, snapshot, session.progress());
        }
        plan.changes()
                .forEach(change -> session.note(change.file()
                        + (dryRun.on ? " would be " : " ")
                        + (change.content() == null ? "deleted" : "restored")));
        restoration.skipped().forEach(why -> session.note("Skipped: " + why));
        snapshot.caveat().filter(unused -> only.isEmpty()).ifPresent(session::note);
        plan.restartNotice().filter(unused -> !dryRun.on).ifPresent(session::note);
        if (plan.changes().isEmpty()) {
            session.note("Nothing to change");
        } else if (!dryRun.on && !plan.base().files().isEmpty()) {
            session.store().queue().awaitAll();
            session.note("To take this back, restore snapshot "
                    + snapshots.find("latest").id());
        }
        return restoration.skipped().isEmpty() ? Exit.DONE : Exit.FOUND;
    }
}
