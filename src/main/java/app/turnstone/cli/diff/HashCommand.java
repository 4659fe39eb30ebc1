package app.turnstone.cli.diff;

import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.kick.HashSide;
import app.turnstone.kick.KickReport;
import app.turnstone.store.LevelHash;
import app.turnstone.store.LevelHasher;
import app.turnstone.store.StoredMap;
import app.turnstone.store.maps.MapStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "hash", description = "Prints the level hash, in the lines that the game logs under -LogLevelHash.")
public final class HashCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Option(
            names = "--against",
            paramLabel = "MAP_OR_LOG",
            description =
                    "Name the entries that differ from this map or log, and why; exit with 1 if any do. MAP may then be a log too.")
    private @Nullable String against;

    public HashCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        return against != null ? new Comparison(session).run(map.name, against) : print(map.name);
    }

    public int print(String name) throws IOException {
        Path folder = session.folder(name);
        MapStore.interruption(folder).ifPresent(session::note);
        StoredMap stored = LevelHasher.loadForHashing(folder);
        LevelHash hash = LevelHasher.of(stored);
        stored.level().damage().forEach(damage -> session.note("Damaged: " + damage));
        hash.log().forEach(session::print);
        return Exit.DONE;
    }

    /** Apart, so that a plain hash loads none of this. */
    private record Comparison(Session session) {
        int run(String first, String second) throws IOException {
            KickReport report = KickReport.between(side(first), side(second), session.store()::snapshots);
            report.lines().forEach(session::print);
            return report.same() ? Exit.DONE : Exit.FOUND;
        }

        private HashSide side(String name) throws IOException {
            return HashSide.read(name, Files.isRegularFile(Path.of(name)) ? Path.of(name) : session.folder(name));
        }
    }
}
