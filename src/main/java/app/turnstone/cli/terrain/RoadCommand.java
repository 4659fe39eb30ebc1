package app.turnstone.cli.terrain;

import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Numbers;
import app.turnstone.cli.session.Session;
import app.turnstone.generate.roads.RoadStyle;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.shaping.RoadOperation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "road",
        description = "Routes a road between two places, with its earthworks, junctions and bridges, and saves.")
public final class RoadCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Option(names = "--from", required = true, paramLabel = "X,Z", description = "Where it starts.")
    private String from = "";

    @Option(
            names = "--to",
            required = true,
            paramLabel = "X,Z",
            description = "Where it ends. Given more than once, all the places are joined by a network.")
    private List<String> to = new ArrayList<>();

    @Option(names = "--slope", paramLabel = "PERCENT", description = "The steepest slope (default 12).")
    private double slope = RoadStyle.USUAL.slope();

    @Option(names = "--bend", paramLabel = "METRES", description = "The radius of the tightest bend (default 15).")
    private double bend = RoadStyle.USUAL.bend();

    @Option(names = "--material", paramLabel = "N", description = "Which of the map's road materials (default 0).")
    private int material = RoadStyle.USUAL.material();

    @Option(names = "--no-bridges", description = "Go round water and gorges.")
    private boolean noBridges;

    @Mixin
    private DryRun dryRun = new DryRun();

    public RoadCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        List<Vec3> places = Stream.concat(
                        Stream.of(Numbers.parse("--from", "X,Z", from)),
                        to.stream().map(text -> Numbers.parse("--to", "X,Z", text)))
                .map(at -> Vec3.of(at[0], 0, at[1]))
                .toList();
        session.apply(map.name, dryRun.on, new RoadOperation(places, new RoadStyle(material, slope, bend, !noBridges)));
        return Exit.DONE;
    }
}
