package app.turnstone.cli.terrain;

import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.operation.HeightmapExport;
import app.turnstone.operation.HeightmapImport;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "heightmap", description = "Exchanges the terrain with other tools as one picture, north up.")
public final class HeightmapCommand {
    /** What both directions need to agree on. */
    static final class Encoding {
        @Option(names = "--min", paramLabel = "METRES", description = "The height of black (default -1024).")
        double min = Heightmaps.Range.FULL.low();

        @Option(names = "--max", paramLabel = "METRES", description = "The height of white (default 1024).")
        double max = Heightmaps.Range.FULL.high();

        @Option(names = "--big-endian", description = "For RAW files, which are little-endian otherwise.")
        boolean bigEndian;

        Heightmaps.Range range() {
            return new Heightmaps.Range(min, max);
        }

        ByteOrder order() {
            return bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        }
    }

    private final Session session;

    public HeightmapCommand(Session session) {
        this.session = session;
    }

    @Command(
            name = "export",
            description = "Writes 16-bit PNG, or the format that the name asks for, such as .tif, .raw or .r16.")
    int export(
            @Mixin MapArgument map,
            @Option(
                            names = {"-o", "--output"},
                            required = true,
                            paramLabel = "FILE",
                            description = "The file to write.")
                    Path output,
            @Option(names = "--size", paramLabel = "N", description = "Resample to so many pixels on the longer side.")
                    @Nullable
                    Integer size,
            @Mixin Encoding encoding)
            throws IOException {
        HeightmapExport export = HeightmapExport.of(
                session.read(map.name).level(), encoding.range(), Optional.ofNullable(size), output.toString());
        session.write(output, export.image().encode(output.toString(), encoding.order()));
        export.notices().forEach(session::note);
        return Exit.DONE;
    }

    @Command(name = "import", description = "Stretches a picture or RAW file over the map's tiles, and saves.")
    int importFile(
            @Mixin MapArgument map,
            @Parameters(index = "1", paramLabel = "FILE", description = "PNG, TIFF, JPEG, BMP, GIF or RAW.") Path file,
            @Option(names = "--create-tiles", description = "Also create the tiles that are absent from the rectangle.")
                    boolean createTiles,
            @Option(names = "--move-things", description = "What stands on the ground rises and sinks with it.")
                    boolean moveThings,
            @Mixin Encoding encoding,
            @Mixin DryRun dryRun)
            throws IOException {
        session.apply(
                map.name,
                dryRun.on,
                new HeightmapImport(file, encoding.order(), encoding.range(), createTiles, moveThings));
        return Exit.DONE;
    }
}
