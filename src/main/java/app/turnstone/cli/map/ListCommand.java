package app.turnstone.cli.map;

import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.Session;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.world.LevelInfo;
import app.turnstone.store.find.MapLocation;
import app.turnstone.store.find.MapSummary;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "list", description = "Lists the maps of the game, the Workshop, servers and your own folders.")
public final class ListCommand implements Callable<Integer> {
    /** {@code size} and {@code type} are null where Level.dat is damaged. Of maps that share a name, the first is the one that the name means. */
    record Row(
            String name,
            String path,
            @Nullable LevelSize size,
            @Nullable LevelType type,
            String source,
            @JsonProperty("shares_name") boolean sharesName) {}

    private final Session session;

    @Mixin
    private JsonOption json = new JsonOption();

    public ListCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        List<MapLocation> maps = session.maps();
        List<Row> rows = MapSummary.of(maps, session.installation()).stream()
                .map(map -> new Row(
                        map.location().name(),
                        map.location().folder().toString(),
                        map.info().map(LevelInfo::size).orElse(null),
                        map.info().map(LevelInfo::type).orElse(null),
                        map.location().source().key(),
                        maps.stream()
                                        .filter(other -> other.name()
                                                .equalsIgnoreCase(map.location().name()))
                                        .count()
                                > 1))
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
                            row.path + (row.sharesName ? "  (shares its name with another map)" : "")))
                    .toList());
        }
        return Exit.DONE;
    }
}
