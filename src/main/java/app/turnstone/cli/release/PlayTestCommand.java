package app.turnstone.cli.release;

import app.turnstone.base.Desktop;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.config.Difficulty;
import app.turnstone.operation.PlayTest;
import app.turnstone.operation.TestServer;
import app.turnstone.store.LeftOut;
import app.turnstone.store.StoredMap;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.SteamUser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "play-test",
        description =
                "Copies a map to the dedicated server, starts that, and opens the game on it. Ends when the server does.")
public final class PlayTestCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Option(
            names = "--server",
            paramLabel = "DIR",
            description = "The dedicated server's install, in place of searching for it.")
    private @Nullable Path server;

    @Option(names = "--difficulty", paramLabel = "D", description = "easy, normal (the default) or hard.")
    private Difficulty difficulty = Difficulty.NORMAL;

    @Option(names = "--port", paramLabel = "N", description = "The server uses this port and the next (default 27015).")
    private int port = PlayTest.USUAL_PORT;

    @Option(
            names = "--with-others",
            description = "An arena round waits for a second team. Otherwise it starts with you alone.")
    private boolean withOthers;

    @Option(
            names = "--keep-world",
            description = "Go on in the world of the last play-test, with its players, in place of a fresh one.")
    private boolean keepWorld;

    @Option(
            names = "--owner",
            paramLabel = "STEAM_ID",
            description = "Who may use cheats. Default: whoever last signed in to Steam here.")
    private @Nullable String owner;

    @Option(names = "--no-game", description = "Only start the server.")
    private boolean noGame;

    @Mixin
    private DryRun dryRun = new DryRun();

    public PlayTestCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        StoredMap stored = session.open(map.name, dryRun.on);
        Installation installation =
                session.installation().servers().isEmpty() ? session.installation(stored) : session.installation();
        PlayTest test = new PlayTest(
                Optional.ofNullable(server)
                        .or(() -> installation.servers().stream().findFirst())
                        .orElseThrow(() -> new Refusal(
                                PlayTest.NO_SERVER + ". If it is installed, name its folder with --server")),
                installation.game(),
                difficulty,
                port,
                !withOthers,
                keepWorld,
                Optional.ofNullable(owner)
                        .map(SteamUser::parseId)
                        .or(() -> installation.lastUser().map(SteamUser::id))
                        .map(OptionalLong::of)
                        .orElse(OptionalLong.empty()));
        if (dryRun.on) {
            test.copies(stored, session.data()).forEach(copy -> session.print("Would copy the map to " + copy));
            LeftOut.of(stored, stored.level()).notices().forEach(session::note);
            session.print("Would start the server of " + test.home() + (noGame ? "" : ", and open " + test.address()));
            return Exit.DONE;
        }
        test.prepare(stored, session.catalogue(stored), session.data(), session.progress())
                .forEach(session::note);
        TestServer running = test.start(ProcessBuilder.Redirect.INHERIT, line -> {
            session.print(line);
            session.flush();
        });
        session.note("The server is starting" + (noGame ? "" : ". The game opens once it is ready"));
        if (running.awaitReady(Progress.NONE)) {
            session.note("The server is ready at " + test.address());
            openGame(test);
        }
        return running.ended().join() == 0 ? Exit.DONE : Exit.FAILED;
    }

    private void openGame(PlayTest test) {
        try {
            if (!noGame) {
                Desktop.open(test.address());
            }
        } catch (IOException e) {
            session.note(Refusal.describe(e));
        }
    }
}
