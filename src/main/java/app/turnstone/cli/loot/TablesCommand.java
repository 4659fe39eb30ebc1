package app.turnstone.cli.loot;

import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.level.LevelFile;
import app.turnstone.loot.sheet.SheetExport;
import app.turnstone.operation.TableSheetImport;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "tables", description = "Writes a map's spawn tables as a spreadsheet, and reads them back.")
public final class TablesCommand {
    private final Session session;

    public TablesCommand(Session session) {
        this.session = session;
    }

    @Command(
            name = "export",
            description = "Writes every table of the level and of the map's own assets, a row for each entry.")
    int export(
            @Mixin MapArgument map,
            @Option(
                            names = {"-o", "--output"},
                            required = true,
                            paramLabel = "FILE.csv",
                            description = "The file to write.")
                    Path file)
            throws IOException {
        StoredMap stored = session.read(map.name);
        Stream.of(LevelFile.ITEM_TABLES, LevelFile.VEHICLES, LevelFile.ANIMALS, LevelFile.ZOMBIE_TABLES)
                .forEach(stored.level()::require);
        session.write(file, SheetExport.csv(stored.level(), session.catalogue(stored)));
        return Exit.DONE;
    }

    @Command(
            name = "import",
            description = "Reads such a sheet back, and says what differs. With --dry-run, it only says so.")
    int read(
            @Mixin MapArgument map,
            @Parameters(index = "1", paramLabel = "FILE.csv", description = "As a spreadsheet has saved it.") Path file,
            @Mixin DryRun dryRun)
            throws IOException {
        session.apply(map.name, dryRun.on, new TableSheetImport(file));
        return Exit.DONE;
    }
}
