package app.turnstone.cli.terrain;

import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.LandOptions;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.cli.session.WithinOption;
import app.turnstone.generate.land.Landform;
import app.turnstone.operation.shaping.LandOperation;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "land",
        description = "Gives a map, or a part of it, new land, and saves. Roads and buildings keep their ground.")
public final class LandCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Mixin
    private WithinOption within = new WithinOption();

    @Option(
            names = "--terrain",
            required = true,
            paramLabel = "LAND",
            description = "island, archipelago, coast, valley or hills.")
    private Landform terrain = Landform.ISLAND;

    @Mixin
    private LandOptions land = new LandOptions();

    @Option(names = "--bare", description = "Do not paint or plant it.")
    private boolean bare;

    @Mixin
    private DryRun dryRun = new DryRun();

    public LandCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        session.apply(map.name, dryRun.on, new LandOperation(land.plan(terrain), within.area(), !bare));
        return Exit.DONE;
    }
}
