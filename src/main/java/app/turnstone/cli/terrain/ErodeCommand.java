package app.turnstone.cli.terrain;

import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.cli.session.WithinOption;
import app.turnstone.operation.shaping.ErodeOperation;
import app.turnstone.operation.shaping.TerraceOperation;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "erode",
        description = "Lets rain cut gullies and cliffs crumble, and saves. Roads, buildings and shores stay.")
public final class ErodeCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Mixin
    private WithinOption within = new WithinOption();

    @Option(names = "--strength", paramLabel = "1..100", description = "How much (default 50).")
    private double strength = 100 * ErodeOperation.USUAL_STRENGTH;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same gullies (default 1).")
    private long seed = 1;

    @Option(
            names = "--terrace",
            paramLabel = "METRES",
            description = "Cut the slopes into level steps of this height instead.")
    private @Nullable Double terrace;

    @Mixin
    private DryRun dryRun = new DryRun();

    public ErodeCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        session.apply(
                map.name,
                dryRun.on,
                terrace == null
                        ? new ErodeOperation(within.area(), strength / 100, seed)
                        : new TerraceOperation(within.area(), terrace));
        return Exit.DONE;
    }
}
