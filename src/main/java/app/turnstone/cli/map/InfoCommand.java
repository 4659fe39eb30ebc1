package app.turnstone.cli.map;

import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.store.Census;
import app.turnstone.store.StoredMap;
import app.turnstone.store.maps.SaveOutlook;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "info", description = "Prints a map's size, type, format versions, record counts and hash.")
public final class InfoCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Mixin
    private JsonOption json = new JsonOption();

    public InfoCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        StoredMap stored = session.read(map.name);
        Level level = stored.level();
        SaveOutlook outlook = SaveOutlook.of(stored, level);
        outlook.problem().ifPresent(session::note);
        boolean known = level.part(LevelFile.INFO).isReadable();
        Map<String, @Nullable Object> info = new LinkedHashMap<>();
        info.put("name", stored.name());
        info.put("size", known ? level.info().size() : null);
        info.put("type", known ? level.info().type() : null);
        info.put("creator", known ? Long.toUnsignedString(level.info().creator()) : null);
        info.put("hash", outlook.hash().map(hash -> hash.combined().toString()).orElse(null));
        Map<String, Integer> versions = Census.versions(stored);
        Map<String, @Nullable Object> counts = Census.counts(level);
        if (json.on) {
            info.put("versions", versions);
            info.put("counts", counts);
            info.put(
                    "damaged",
                    level.damage().stream()
                            .map(damage -> new Damaged(damage.file(), damage.offset(), damage.cause()))
                            .toList());
            session.printJson(info);
        } else {
            info.putAll(counts);
            versions.forEach((path, version) -> info.put(path, "version " + version));
            session.printTable(info.entrySet().stream()
                    .map(row -> List.of(row.getKey(), Objects.toString(row.getValue(), "-")))
                    .toList());
        }
        return Exit.DONE;
    }

    record Damaged(String file, long offset, String cause) {}
}
