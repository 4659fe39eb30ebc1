package app.turnstone.cli.combine;

import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.edit.combine.Offset;
import app.turnstone.operation.ShiftOperation;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "shift", description = "Moves every layer of a map together, and saves.")
public final class ShiftCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Option(
            names = "--by",
            required = true,
            paramLabel = "X,Y,Z",
            description = "Metres east, up and north. X and Z are multiples of 4.")
    private String by = "";

    @Mixin
    private DryRun dryRun = new DryRun();

    public ShiftCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        session.apply(map.name, dryRun.on, new ShiftOperation(Offset.parse(by)));
        return Exit.DONE;
    }
}
