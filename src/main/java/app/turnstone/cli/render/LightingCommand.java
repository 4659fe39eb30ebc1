package app.turnstone.cli.render;

import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.operation.lighting.LightingOperation;
import app.turnstone.operation.lighting.LightingPreset;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "lighting",
        description =
                "Gives a map the colours and the day of a preset or of another map, and saves. Its sea, snow and weather stay.")
public final class LightingCommand implements Callable<Integer> {
    static final class Source {
        @Option(
                names = "--preset",
                required = true,
                paramLabel = "NAME",
                description = "standard, desert, tropical, arctic or overcast.")
        LightingPreset preset = LightingPreset.STANDARD;

        @Option(names = "--from", required = true, paramLabel = "OTHER", description = "Another map.")
        @Nullable
        String other;
    }

    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @ArgGroup(multiplicity = "1")
    private Source source = new Source();

    @Mixin
    private DryRun dryRun = new DryRun();

    public LightingCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        session.apply(
                map.name,
                dryRun.on,
                source.other == null
                        ? LightingOperation.of(source.preset)
                        : LightingOperation.ofMap(session.folder(source.other)));
        return Exit.DONE;
    }
}
