package app.turnstone.cli.map;

import app.turnstone.base.Progress;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.LandOptions;
import app.turnstone.cli.session.Session;
import app.turnstone.generate.land.Landform;
import app.turnstone.generate.land.NewLand;
import app.turnstone.level.BuiltInTriggers;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.store.LevelTemplate;
import app.turnstone.store.MapWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Creates a map in a new folder.")
public final class NewCommand implements Callable<Integer> {
    private final Session session;

    @Parameters(paramLabel = "DIR", description = "The folder to create; its name is the map's.")
    private Path folder = Path.of("");

    @Option(names = "--size", paramLabel = "S", description = "tiny, small, medium (the default), large or insane.")
    private LevelSize size = LevelSize.MEDIUM;

    @Option(names = "--type", paramLabel = "T", description = "survival (the default), arena or horde.")
    private LevelType type = LevelType.SURVIVAL;

    @Option(
            names = "--terrain",
            paramLabel = "LAND",
            description = "flat (the default), island, archipelago, coast, valley or hills.")
    private Landform terrain = Landform.FLAT;

    @Mixin
    private LandOptions land = new LandOptions();

    @Option(names = "--bare", description = "Leave the land without trees and rocks.")
    private boolean bare;

    @Mixin
    private DryRun dryRun = new DryRun();

    public NewCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        MapWriter.requireFree(folder);
        Level level = NewLand.finished(
                LevelTemplate.create(size, type, session.installation().game()),
                land.plan(terrain),
                !bare,
                session::catalogue,
                Progress.NONE);
        if (!dryRun.on) {
            MapWriter.create(level, folder, Progress.NONE);
        }
        session.note((dryRun.on ? "Would create " : "Created ") + folder + " with "
                + level.parts().count() + " files");
        LevelTemplate.lacks(level).ifPresent(session::note);
        BuiltInTriggers.onRenaming("", MapWriter.nameOf(folder)).forEach(session::note);
        return Exit.DONE;
    }
}
