package app.turnstone.cli.render;

import app.turnstone.base.Progress;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.render.export.MapPicture;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "render",
        description =
                "Draws a map's satellite picture or its chart. Both approximate the game's, which uses real models.")
public final class RenderCommand implements Callable<Integer> {
    static final class Which {
        @Option(
                names = "--satellite",
                required = true,
                description = "Materials, relief, water, roads, trees and objects.")
        boolean satellite;

        @Option(names = "--chart", required = true, description = "The drawn map.")
        boolean chart;
    }

    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @ArgGroup(multiplicity = "1")
    private Which which = new Which();

    @Option(
            names = "--size",
            paramLabel = "N",
            description = "Pixels on the longer side (default: as the game, about one a metre).")
    private @Nullable Integer size;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PNG",
            description = "The file to write.")
    private Path output = Path.of("");

    public RenderCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        StoredMap stored = session.read(map.name);
        MapPicture picture = which.chart ? MapPicture.CHART : MapPicture.SATELLITE;
        int side = size != null ? size : picture.usualSide(stored.level());
        session.write(output, picture.render(stored.level(), session.catalogue(stored), side, Progress.NONE));
        return Exit.DONE;
    }
}
