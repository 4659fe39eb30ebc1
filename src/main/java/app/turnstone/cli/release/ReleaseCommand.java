package app.turnstone.cli.release;

import app.turnstone.base.Progress;
import app.turnstone.check.Acknowledged;
import app.turnstone.check.Report;
import app.turnstone.check.rule.Severity;
import app.turnstone.cli.problems.CheckCommand;
import app.turnstone.cli.problems.PlayersOption;
import app.turnstone.cli.session.Destination;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.level.BuiltInTriggers;
import app.turnstone.operation.ReleaseOperation;
import app.turnstone.store.MapWriter;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "release",
        description =
                "Checks a map, raises its version, and exports a clean copy with its hash log. Exits with 1, writing nothing, on any error.")
public final class ReleaseCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Mixin
    private Destination destination = new Destination();

    @Option(
            names = "--as",
            paramLabel = "VERSION",
            description = "This version, such as 2.0.0.0, in place of the next one.")
    private @Nullable String version;

    @Option(names = "--force", description = "Export in spite of errors.")
    private boolean force;

    @Mixin
    private PlayersOption players = new PlayersOption();

    @Mixin
    private DryRun dryRun = new DryRun();

    public ReleaseCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        MapWriter.requireFree(destination.folder);
        StoredMap stored = session.open(map.name, dryRun.on);
        Acknowledged accepted = Acknowledged.read(session.data(), stored.folder());
        Report report = ReleaseOperation.check(players.subject(session, stored), accepted);
        CheckCommand.print(session, report, false);
        if (report.count(Severity.ERROR) > 0 && !force) {
            session.note("Nothing was exported. Correct the errors, or give --force");
            return Exit.FOUND;
        }
        ReleaseOperation release = ReleaseOperation.of(
                        stored,
                        stored.level(),
                        Objects.requireNonNullElse(version, ReleaseOperation.nextVersion(stored.level())))
                .withChangelog(session.store().snapshots(stored.folder()), session.catalogue(stored));
        if (!dryRun.on) {
            release.export(destination.folder, Progress.NONE);
        }
        release.notices().forEach(session::note);
        BuiltInTriggers.onRenaming(stored.name(), MapWriter.nameOf(destination.folder))
                .forEach(session::note);
        session.print((dryRun.on ? "Would export version " : "Exported version ")
                + release.version() + " to " + destination.folder + ", with level hash "
                + release.hash().combined());
        session.save(stored, dryRun.on, level -> release.versioned());
        if (!dryRun.on) {
            release.remember(session.store(), Progress.NONE);
        }
        return Exit.DONE;
    }
}
