package app.turnstone.cli.sync;

import app.turnstone.base.Progress;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.sync.Hosting;
import app.turnstone.sync.protocol.Person.Right;
import app.turnstone.workspace.OpenMap;
import app.turnstone.workspace.Workspace;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "host",
        description =
                "Shares a map until it is stopped, saving edits as they come. Prints an invitation to watch and one to edit.")
public final class HostCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Option(
            names = "--listen",
            paramLabel = "ADDRESS",
            description =
                    "The address to listen on; 0.0.0.0 means all. Default: 127.0.0.1, which only this computer reaches.")
    private String listen = "127.0.0.1";

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "0 picks a free one. Default: " + Hosting.USUAL_PORT + ".")
    private int port = Hosting.USUAL_PORT;

    @Option(
            names = "--public",
            paramLabel = "ADDRESS[:N]",
            description = "What goes into the invitations, where guests use another address, as behind a router.")
    private String outside = "";

    @Option(names = "--name", paramLabel = "NAME", description = "The name that guests see. Default: Host.")
    private String name = "Host";

    @Mixin
    private JsonOption json = new JsonOption();

    @Option(
            names = "--recover",
            description = "First take in the newest unsaved work that a crash has left of this map.")
    private boolean recover;

    public HostCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        Path folder = session.folder(map.name);
        session.warnOfWorkshopCopy(folder);
        try (Headless headless = new Headless(session);
                HostSaver saver = new HostSaver(session, headless, folder)) {
            Workspace workspace = headless.workspace;
            OpenMap open = headless.await(workspace.open(folder, false, Progress.NONE, session::note));
            open.level().damage().forEach(damage -> session.note("Damaged: " + damage));
            Hosting.requireShareable(open.stored());
            saver.recover(recover);
            Hosting hosting = new Hosting(headless.context(), name, new Hosting.Address(listen, port, outside));
            try {
                print(hosting, open.name());
                headless.runUntil(() -> false, saver::tick);
                headless.await(hosting.pause());
                saver.finish();
            } finally {
                headless.await(hosting.close());
            }
        }
        return Exit.DONE;
    }

    private void print(Hosting hosting, String mapName) throws IOException {
        Map<String, String> invitations = new LinkedHashMap<>();
        invitations.put("watch", hosting.invitation(Right.WATCH).text());
        invitations.put("edit", hosting.invitation(Right.EDIT).text());
        if (json.on) {
            session.print(new ObjectMapper().writeValueAsString(invitations));
        } else {
            invitations.forEach((right, text) -> session.print("To " + right + ": " + text));
        }
        session.flush();
        session.note("Sharing " + mapName + " at " + hosting.invitation(Right.WATCH) + ". Ctrl+C stops it");
    }
}
