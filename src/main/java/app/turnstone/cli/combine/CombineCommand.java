package app.turnstone.cli.combine;

import app.turnstone.base.Progress;
import app.turnstone.cli.session.Destination;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.Session;
import app.turnstone.level.Level;
import app.turnstone.operation.combine.Combination;
import app.turnstone.operation.combine.CombineOperation;
import app.turnstone.operation.combine.Offset;
import app.turnstone.store.MapWriter;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "merge", description = "Combines two different maps into one, and writes the result to a new folder.")
public final class CombineCommand implements Callable<Integer> {
    enum Winner {
        BASE,
        OTHER
    }

    private final Session session;

    @Parameters(
            index = "0",
            paramLabel = "BASE",
            description = "The map whose settings, lighting and size the result has.")
    private String base = "";

    @Parameters(index = "1", paramLabel = "OTHER", description = "The map to bring in.")
    private String other = "";

    @Option(
            names = "--at",
            paramLabel = "X,Y,Z",
            description = "Where the other map's origin goes (default 0,0,0). X and Z are multiples of 4.")
    private String at = "0,0,0";

    @Option(
            names = "--ground",
            paramLabel = "WHOSE",
            description = "Whose ground wins where both have some: other (the default) or base.")
    private Winner winner = Winner.OTHER;

    @Option(names = "--blend", paramLabel = "METRES", description = "The width of the seam (default 64).")
    private double blend = Combination.Choices.USUAL_BLEND;

    @Mixin
    private RotateOption rotate = new RotateOption();

    @Mixin
    private Destination destination = new Destination();

    @Mixin
    private DryRun dryRun = new DryRun();

    public CombineCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        Combination.Choices choices =
                new Combination.Choices(Offset.parse(at).after(rotate.turn()), winner == Winner.BASE, blend);
        MapWriter.requireFree(destination.folder);
        StoredMap own = session.read(base);
        StoredMap incoming = session.read(other);
        Level merged = session.propose(own, new CombineOperation(incoming.name(), incoming.level(), choices));
        if (!dryRun.on) {
            MapWriter.copy(own, merged, destination.folder, Progress.NONE);
        }
        session.note((dryRun.on ? "Would write " : "Wrote ") + destination.folder);
        return Exit.DONE;
    }
}
