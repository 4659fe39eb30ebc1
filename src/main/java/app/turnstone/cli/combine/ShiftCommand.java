package app.turnstone.cli.combine;

import app.turnstone.base.Refusal;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.level.value.Turn;
import app.turnstone.operation.combine.Offset;
import app.turnstone.operation.combine.ShiftOperation;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "shift", description = "Moves or turns every layer of a map together, and saves.")
public final class ShiftCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Option(
            names = "--by",
            paramLabel = "X,Y,Z",
            description = "Metres east, up and north. X and Z are multiples of 4.")
    private @Nullable String by;

    @Mixin
    private RotateOption rotate = new RotateOption();

    @Mixin
    private DryRun dryRun = new DryRun();

    public ShiftCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        if (by == null && rotate.turn() == Turn.NONE) {
            throw new Refusal("Say how to move the map, with --by X,Y,Z or --rotate 90, 180 or 270");
        }
        Offset offset = by == null ? Offset.NONE : Offset.parse(by);
        session.apply(map.name, dryRun.on, new ShiftOperation(offset.after(rotate.turn())));
        return Exit.DONE;
    }
}
