package app.turnstone.cli;

import app.turnstone.store.LevelHash;
import app.turnstone.store.LevelHasher;
import app.turnstone.store.StoredMap;
import app.turnstone.workspace.MapStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "hash", description = "Prints the level hash, in the lines that the game logs under -LogLevelHash.")
final class HashCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    HashCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        Path folder = session.folder(map.name);
        MapStore.interruption(folder).ifPresent(session::note);
        StoredMap stored = LevelHasher.loadForHashing(folder);
        LevelHash hash = LevelHasher.of(stored);
        stored.level().damage().forEach(damage -> session.note("Damaged: " + damage));
        hash.log().forEach(session::print);
        return Cli.DONE;
    }
}
