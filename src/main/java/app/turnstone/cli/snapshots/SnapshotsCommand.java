package app.turnstone.cli.snapshots;

import app.turnstone.base.Progress;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.store.snapshot.Snapshots;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "snapshots",
        description = "Lists a map's snapshots, newest first; with an ID, the files that have changed since that one.")
public final class SnapshotsCommand implements Callable<Integer> {
    /** {@code time} is in ISO 8601. */
    record Row(String id, String time, String reason, boolean release, boolean whole, String name) {}

    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Parameters(index = "1", arity = "0..1", paramLabel = "ID", description = "A snapshot's id, or \"latest\".")
    private @Nullable String id;

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description = "Give that snapshot a name, and keep it for good. Without an ID, name the map as it is now.")
    private @Nullable String name;

    @Mixin
    private JsonOption json = new JsonOption();

    public SnapshotsCommand(Session session) {
        this.session = session;
    }

    /** The folder that MAP means, also where it has lost its Level.dat or has been deleted. */
    public static Path folder(Session session, String map) throws IOException {
        return session.store().snapshots(Path.of(map)).exist() ? Path.of(map) : session.folder(map);
    }

    @Override
    public Integer call() throws IOException {
        Snapshots snapshots = session.store().snapshots(folder(session, map.name));
        if (name != null) {
            Snapshot named = id != null
                    ? snapshots.find(id)
                    : session.store()
                            .snapshot(session.folder(map.name), "Taken by hand", Progress.NONE)
                            .snapshot();
            snapshots.rename(named, name);
            session.note("Snapshot " + named.id() + (name.isBlank() ? " has no name now" : " is now called " + name));
            return Exit.DONE;
        }
        if (id != null) {
            Map<String, String> files = new LinkedHashMap<>();
            Snapshot snapshot = snapshots.find(id);
            snapshot.caveat().ifPresent(session::note);
            snapshots.differences(snapshot).forEach((path, how) -> files.put(path, how.label()));
            if (json.on) {
                session.printJson(files);
            } else {
                session.printTable(files.entrySet().stream()
                        .map(file -> List.of(file.getValue(), file.getKey()))
                        .toList());
            }
            return files.isEmpty() ? Exit.DONE : Exit.FOUND;
        }
        List<Snapshot> all = snapshots.list();
        snapshots.damage().forEach(session::note);
        if (json.on) {
            session.printJson(all.stream()
                    .map(it ->
                            new Row(it.id(), it.time().toString(), it.reason(), it.release(), it.whole(), it.given()))
                    .toList());
        } else if (all.isEmpty()) {
            session.note("No snapshots yet. One is taken before every save, and when the window opens the map.");
        } else {
            session.printTable(all.stream()
                    .map(it -> List.of(it.id(), it.when(), it.title()))
                    .toList());
        }
        return Exit.DONE;
    }
}
