package app.turnstone.cli.map;

import app.turnstone.base.Progress;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.level.BuiltInTriggers;
import app.turnstone.store.MapWriter;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "copy", description = "Copies a map into a new folder.")
public final class CopyCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Parameters(index = "1", paramLabel = "DEST", description = "The folder to create.")
    private Path target = Path.of("");

    @Option(
            names = "--reencode",
            description = "Write every file that Turnstone understands from its model, not from the bytes on disk.")
    private boolean reencode;

    @Mixin
    private DryRun dryRun = new DryRun();

    public CopyCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        MapWriter.requireFree(target);
        StoredMap source = session.read(map.name);
        if (reencode && !dryRun.on) {
            MapWriter.reencode(source, target, Progress.NONE);
        } else if (!dryRun.on) {
            MapWriter.copy(source, source.level(), target, Progress.NONE);
        }
        session.note((dryRun.on ? "Would copy " : "Copied ") + source.files().size() + " files to " + target);
        BuiltInTriggers.onRenaming(source.name(), MapWriter.nameOf(target)).forEach(session::note);
        return Exit.DONE;
    }
}
