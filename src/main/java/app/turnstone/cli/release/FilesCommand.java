package app.turnstone.cli.release;

import app.turnstone.base.Refusal;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.level.Level;
import app.turnstone.level.MapFiles;
import app.turnstone.store.LeftOut;
import app.turnstone.store.StoredMap;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "files",
        description =
                "Lists the files that stay behind when a map is released, play-tested or shared, or adds one by name.")
public final class FilesCommand implements Callable<Integer> {
    record Result(
            Set<String> added, @JsonProperty("left_out") Map<String, String> leftOut) {}

    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Option(
            names = "--add",
            paramLabel = "NAME",
            description = "Let this file, or this linked folder, go out with the map. Give its path within the map.")
    private List<String> added = new ArrayList<>();

    @Option(names = "--remove", paramLabel = "NAME", description = "Take that back. The file itself stays.")
    private List<String> removed = new ArrayList<>();

    @Mixin
    private JsonOption json = new JsonOption();

    @Mixin
    private DryRun dryRun = new DryRun();

    public FilesCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        boolean changes = !added.isEmpty() || !removed.isEmpty();
        StoredMap stored = session.open(map.name, dryRun.on || !changes);
        Level level = changes
                ? session.save(stored, dryRun.on, before -> change(stored)).level()
                : stored.level();
        Result result =
                new Result(MapFiles.added(level), LeftOut.of(stored, level).reasons());
        if (json.on) {
            session.printJson(result);
        } else if (result.added.isEmpty() && result.leftOut.isEmpty()) {
            session.note("Every file in " + stored.name() + " belongs to the map");
        } else {
            session.printTable(Stream.concat(
                            result.added.stream().map(path -> List.of(path, "Goes out: it was added by name")),
                            result.leftOut.entrySet().stream()
                                    .map(file -> List.of(file.getKey(), "Stays behind. " + file.getValue())))
                    .toList());
        }
        return Exit.DONE;
    }

    private Level change(StoredMap stored) {
        Level level = stored.level();
        for (String typed : added) {
            String path = MapFiles.normalised(typed);
            if (!stored.files().containsKey(path) && !LeftOut.isLink(stored, path)) {
                throw new Refusal(stored.name() + " has no file or link " + path + ". Add a folder's files one by one");
            }
            level = MapFiles.withAdded(level, path, true);
        }
        for (String typed : removed) {
            if (!MapFiles.added(level).contains(MapFiles.normalised(typed))) {
                throw new Refusal(typed + " has not been added to " + stored.name());
            }
            level = MapFiles.withAdded(level, typed, false);
        }
        return level;
    }
}
