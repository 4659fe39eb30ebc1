package app.turnstone.cli.safety;

import app.turnstone.base.Progress;
import app.turnstone.check.Repairs;
import app.turnstone.check.rule.Severity;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.store.MapWriter;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "rescue",
        description =
                "Copies a damaged map into a new folder with all that can be salvaged, and says what was kept and lost.")
public final class RescueCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DEST",
            description = "The folder to create.")
    private Path target = Path.of("");

    @Mixin
    private DryRun dryRun = new DryRun();

    public RescueCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        MapWriter.requireFree(target);
        StoredMap source = session.store().read(session.folder(map.name), Progress.NONE, session::note);
        Repairs rescue = Repairs.rescue(source.level());
        if (!dryRun.on) {
            MapWriter.copy(source, rescue.level(), target, Progress.NONE);
        }
        rescue.account().forEach(session::print);
        session.note((dryRun.on ? "Would write " : "Wrote ") + target + "; " + source.name() + " is unchanged");
        return rescue.left().where(Repairs::isDamage).count(Severity.ERROR) > 0 ? Exit.FOUND : Exit.DONE;
    }
}
