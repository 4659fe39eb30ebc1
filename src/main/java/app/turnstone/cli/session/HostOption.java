package app.turnstone.cli.session;

import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Gameplay;
import app.turnstone.config.Host;
import app.turnstone.config.LevelConfig;
import app.turnstone.store.host.HostFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Who runs the game: whose defaults apply, and whose own settings lie over the map's. */
public final class HostOption {
    @Option(
            names = "--host",
            paramLabel = "PATH",
            description =
                    "A server's or singleplayer's folder or settings file, laid over the map. Its Mode is then the usual difficulty.")
    private @Nullable Path path;

    @Option(names = "--singleplayer", description = "Use singleplayer's defaults in place of a server's.")
    private boolean singleplayer;

    public Host host() throws IOException {
        return path != null ? HostFiles.read(path, singleplayer) : singleplayer ? Host.SINGLEPLAYER : Host.SERVER;
    }

    /** Says which file is read, what is amiss in it, and which of the map's overrides it defeats. */
    public static void explain(Session session, Host host, LevelConfig config, List<Difficulty> difficulties) {
        if (host.path().isPresent()) {
            difficulties.stream()
                    .flatMap(difficulty -> Stream.of(
                                    List.of(host.on(difficulty)
                                            .file()
                                            .map(file -> "On " + difficulty.label() + " the host reads " + file
                                                    + ", which sets "
                                                    + Words.count(
                                                            host.on(difficulty)
                                                                    .values()
                                                                    .size(),
                                                            "value"))
                                            .orElse("On " + difficulty.label()
                                                    + " the host reads no file, and sets nothing")),
                                    host.on(difficulty).remarks(),
                                    Gameplay.resolve(config, difficulty, host).describeDefeats())
                            .flatMap(List::stream))
                    .distinct()
                    .forEach(session::note);
        }
    }
}
