package app.turnstone.cli.sync;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.Session;
import app.turnstone.level.MapFiles;
import app.turnstone.sync.GuestStatus;
import app.turnstone.sync.Joining;
import app.turnstone.sync.protocol.Invitation;
import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.SyncLimits;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "join", description = "Keeps a folder equal to the map that a host has saved, until either end stops.")
public final class JoinCommand implements Callable<Integer> {
    private final Session session;

    @Parameters(paramLabel = "INVITATION", description = "Either of the host's invitations.")
    private String invitation = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "A new folder, or one that this command made before.")
    private Path folder = Path.of("");

    @Option(names = "--once", description = "Exit as soon as the folder is equal.")
    private boolean once;

    @Option(names = "--name", paramLabel = "NAME", description = "The name that the others see. Default: Copy.")
    private String name = "Copy";

    @Option(
            names = "--include",
            paramLabel = "NAME",
            description =
                    "Also take this file, which the host has added although it is no part of a map. Texts and pictures come anyway.")
    private List<String> included = new ArrayList<>();

    public JoinCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        Invitation parsed = Invitation.parse(invitation);
        try (Copying copying = new Copying()) {
            Joining joining = Joining.copying(
                    copying.context(),
                    parsed,
                    name,
                    folder,
                    included.stream().map(MapFiles::normalised).collect(Collectors.toSet()));
            copying.runUntil(copying::isOver, () -> {});
            copying.await(joining.close());
            if (copying.failure != null) {
                throw new Refusal(copying.failure);
            }
        }
        return Exit.DONE;
    }

    private final class Copying extends Headless {
        private final Progress progress = session.progress();
        private boolean equal;
        private boolean stopped;
        private @Nullable Instant lostAt;
        private @Nullable String failure;

        Copying() {
            super(session);
        }

        boolean isOver() {
            if (once && !equal && lostAt != null && Instant.now().isAfter(lostAt.plus(SyncLimits.USUAL.silence()))) {
                failure = "The connection was lost. Run the command again to go on where it stopped";
            }
            stopped |= (once && equal) || failure != null;
            return stopped;
        }

        @Override
        public void upToDate(String map, Path copy) {
            equal = true;
            session.note(folder + " is equal to the host's " + map);
        }

        @Override
        public void status(GuestStatus status) {
            if (stopped) {
                return;
            }
            switch (status.connection()) {
                case CONNECTING -> {}
                case CONNECTED -> {
                    lostAt = null;
                    equal &= status.me().step() != Person.Step.LOADING;
                    if (status.me().step() == Person.Step.LOADING) {
                        progress.report("Fetching, in percent", status.me().percent(), 100);
                    }
                }
                case LOST -> {
                    if (lostAt == null) {
                        lostAt = Instant.now();
                        session.note(status.reason() + ". Trying again");
                    }
                }
                case STOPPED -> {
                    stopped = true;
                    if (equal) {
                        session.note(status.reason());
                    } else {
                        failure = status.reason() + ", and " + folder + " does not have its map";
                    }
                }
                case FAILED -> failure = status.reason();
            }
        }
    }
}
