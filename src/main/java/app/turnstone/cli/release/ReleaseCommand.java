package app.turnstone.cli.release;

import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.check.Acknowledged;
import app.turnstone.check.Checker;
import app.turnstone.check.Report;
import app.turnstone.check.rule.Severity;
import app.turnstone.cli.problems.CheckCommand;
import app.turnstone.cli.problems.PlayersOption;
import app.turnstone.cli.session.Destination;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.config.MapVersion;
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
        Report report = ReleaseOperation.obstacles(new Checker().check(players.subject(session, stored)))
                .where(problem -> !accepted.covers(problem));
        CheckCommand.print(session, report, false);
        if (report.count(Severity.ERROR) > 0 && !force) {
            session.note("Nothing was exported. Correct the errors, or give --force");
            return Exit.FOUND;
        }
        ReleaseOperation shipment = ReleaseOperation.of(
                stored,
                stored.level(),
                Objects.requireNonNullElse(
                        version, MapVersion.bump(stored.level().config().version())));
        if (!dryRun.on) {
            shipment.export(destination.folder, Progress.NONE);
        }
        if (!shipment.leftOut().isEmpty()) {
            session.note("Left out: " + Words.some(shipment.leftOut(), 12));
        }
        session.print((dryRun.on ? "Would export version " : "Exported version ")
                + shipment.versioned().config().version() + " to " + destination.folder + ", with level hash "
                + shipment.hash().combined());
        session.save(stored, dryRun.on, level -> shipment.versioned());
        if (!dryRun.on) {
            session.store().markRelease(stored.folder(), shipment.reason(), Progress.NONE);
        }
        return Exit.DONE;
    }
}
