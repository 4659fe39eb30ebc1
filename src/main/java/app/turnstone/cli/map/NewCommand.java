package app.turnstone.cli.map;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.cli.populate.ExampleOptions;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.LandOptions;
import app.turnstone.cli.session.Session;
import app.turnstone.generate.land.LandPlan;
import app.turnstone.generate.land.Landform;
import app.turnstone.generate.land.NewLand;
import app.turnstone.generate.town.TownPlan;
import app.turnstone.level.BuiltInTriggers;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.model.ModelSource;
import app.turnstone.operation.Proposal;
import app.turnstone.operation.populate.NewWorld;
import app.turnstone.store.LevelTemplate;
import app.turnstone.store.MapWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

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
            description =
                    "flat (the default without --populate), island (the default with it), archipelago, coast, valley or hills.")
    private Landform terrain = Landform.FLAT;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Mixin
    private LandOptions land = new LandOptions();

    @Option(names = "--bare", description = "Leave the land without trees and rocks.")
    private boolean bare;

    @Option(
            names = "--populate",
            description = "Make a whole map: towns, roads, nature, spawns, both bakes and its pictures.")
    private boolean populate;

    @Option(
            names = "--towns",
            paramLabel = "N",
            description = "With --populate, how many places. Default: as many as the land has use for.")
    private @Nullable Integer towns;

    @Mixin
    private ExampleOptions examples = new ExampleOptions();

    @Mixin
    private DryRun dryRun = new DryRun();

    public NewCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        MapWriter.requireFree(folder);
        if (!populate && (towns != null || examples.areGiven())) {
            throw new Refusal("--towns, --like and --require-mods go with --populate");
        }
        Level blank = LevelTemplate.create(size, type, session.installation().game());
        LandPlan plan = land.plan(
                populate && !spec.commandLine().getParseResult().hasMatchedOption("--terrain")
                        ? Landform.ISLAND
                        : terrain,
                populate ? NewWorld.LAND : LandPlan.USUAL);
        Level level = populate
                ? populated(blank, plan)
                : NewLand.finished(blank, plan, !bare, session::catalogue, Progress.NONE);
        if (!dryRun.on) {
            MapWriter.create(level, folder, Progress.NONE);
        }
        session.note((dryRun.on ? "Would create " : "Created ") + folder + " with "
                + level.parts().count() + " files");
        LevelTemplate.lacks(level).ifPresent(session::note);
        BuiltInTriggers.onRenaming("", MapWriter.nameOf(folder)).forEach(session::note);
        return Exit.DONE;
    }

    private Level populated(Level blank, LandPlan plan) {
        ModelSource models = ModelSource.of(session.modelLibrary(), session.catalogue(), Progress.NONE);
        NewWorld world = new NewWorld(
                models,
                examples.choice(session, session.installation()).read(models, session.progress()),
                plan.seed(),
                session.data());
        Level bareLand = NewLand.of(blank, plan, session.progress());
        List<TownPlan> places = world.plan(bareLand, towns == null ? OptionalInt.empty() : OptionalInt.of(towns));
        Proposal built = world.build(bareLand, places, places, session.progress());
        built.notices().forEach(session::note);
        return built.level();
    }
}
