package app.turnstone.cli.map;

import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.Session;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.world.LevelInfo;
import app.turnstone.store.find.MapSummary;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "list", description = "Lists the maps of the game, the Workshop, servers and your own folders.")
public final class ListCommand implements Callable<Integer> {
    /** {@code size} and {@code type} are null where Level.dat is damaged. */
    record Row(
            String name,
            String path,
            @Nullable LevelSize size,
            @Nullable LevelType type,
            String source) {}

    private final Session session;

    @Mixin
    private JsonOption json = new JsonOption();

    public ListCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        List<Row> rows = MapSummary.of(session.maps(), session.installation()).stream()
                .map(map -> new Row(
                        map.location().name(),
                        map.location().folder().toString(),
                        map.info().map(LevelInfo::size).orElse(null),
                        map.info().map(LevelInfo::type).orElse(null),
                        map.location().source().key()))
                .toList();
        if (json.on) {
            session.printJson(rows);
        } else if (rows.isEmpty()) {
            session.note("No maps found. Name Steam's folder with --steam, or the game's with --game.");
        } else {
            session.printTable(rows.stream()
                    .map(row -> List.of(
                            row.name,
                            row.size == null ? "?" : row.size.label(),
                            row.type == null ? "?" : row.type.label(),
                            row.source,
                            row.path))
                    .toList());
        }
        return Exit.DONE;
    }
}
