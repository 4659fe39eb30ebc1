package app.turnstone.cli.problems;

import app.turnstone.base.Progress;
import app.turnstone.cli.session.Destination;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.level.BuiltInTriggers;
import app.turnstone.operation.RescuedCopy;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.MapWriter;
import app.turnstone.store.StoredMap;
import app.turnstone.store.maps.MapStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "rescue",
        description =
                "Copies a damaged map into a new folder with all that can be salvaged, and says what was kept and lost.")
public final class RescueCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Mixin
    private Destination destination = new Destination();

    @Mixin
    private DryRun dryRun = new DryRun();

    public RescueCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        MapWriter.requireFree(destination.folder);
        Path folder = session.folder(map.name);
        MapStore.interruption(folder).ifPresent(session::note);
        StoredMap source = LevelLoader.loadRemains(folder, Progress.NONE);
        RescuedCopy rescue = RescuedCopy.of(source, source.level());
        if (!dryRun.on) {
            rescue.write(destination.folder, Progress.NONE);
        }
        rescue.account().forEach(session::print);
        BuiltInTriggers.onRenaming(source.name(), MapWriter.nameOf(destination.folder))
                .forEach(session::note);
        session.note(
                (dryRun.on ? "Would write " : "Wrote ") + destination.folder + "; " + source.name() + " is unchanged");
        return rescue.succeeds() ? Exit.DONE : Exit.FOUND;
    }
}
