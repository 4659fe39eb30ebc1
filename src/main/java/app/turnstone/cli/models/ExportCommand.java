package app.turnstone.cli.models;

import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Numbers;
import app.turnstone.cli.session.Session;
import app.turnstone.operation.SiteExport;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Writes a map's ground, roads and models as a glTF file, for Blender and its like.")
public final class ExportCommand implements Callable<Integer> {
    private static final String AREA = "X1,Z1,X2,Z2";

    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Option(
            names = "--area",
            paramLabel = AREA,
            description = "Two opposite corners, in metres (default: the whole map).")
    private @Nullable String area;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "GLB",
            description = "The file to write.")
    private Path output = Path.of("");

    public ExportCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        SiteExport export = Optional.ofNullable(area)
                .map(text -> Numbers.parse("--area", AREA, text))
                .map(corners -> SiteExport.between(corners[0], corners[1], corners[2], corners[3]))
                .orElseGet(SiteExport::everything);
        StoredMap stored = session.read(map.name);
        SiteExport.Result result = export.run(stored.level(), session.models(stored), session.progress());
        result.notices().forEach(session::note);
        session.write(output, result.file());
        return Exit.DONE;
    }
}
