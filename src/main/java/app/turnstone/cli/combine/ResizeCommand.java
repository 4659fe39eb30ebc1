package app.turnstone.cli.combine;

import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.level.value.LevelSize;
import app.turnstone.operation.combine.ResizeOperation;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "resize", description = "Changes a map's size, and saves. Nothing in it moves or is removed.")
public final class ResizeCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Option(names = "--size", required = true, paramLabel = "S", description = "tiny, small, medium, large or insane.")
    private LevelSize size = LevelSize.MEDIUM;

    @Option(names = "--add-ground", description = "Also add the tiles that the new size lacks.")
    private boolean addGround;

    @Mixin
    private DryRun dryRun = new DryRun();

    public ResizeCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        session.apply(map.name, dryRun.on, new ResizeOperation(size, addGround));
        return Exit.DONE;
    }
}
