package app.turnstone.cli.sync;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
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
import java.util.Objects;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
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

    private CompletableFuture<?> saving = CompletableFuture.completedFuture(null);
    private String lastFailure = "";

    public HostCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        Path folder = session.folder(map.name);
        session.warnOfWorkshopCopy(folder);
        try (Headless headless = new Headless(session)) {
            Workspace workspace = headless.workspace;
            OpenMap open = headless.await(workspace.open(folder, false, Progress.NONE, session::note));
            open.level().damage().forEach(damage -> session.note("Damaged: " + damage));
            Hosting.requireShareable(open.stored());
            Hosting hosting = new Hosting(headless.context(), name, new Hosting.Address(listen, port, outside));
            try {
                print(hosting, open.name());
                headless.runUntil(() -> false, () -> {
                    if (saving.isDone()) {
                        saving = save(workspace).whenComplete((unused, failure) -> report(failure));
                    }
                });
                headless.await(hosting.pause());
                headless.await(saving.handle((unused, failure) -> true));
                headless.await(save(workspace));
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

    /** Takes in what other programs have changed, and then saves the guests' edits. */
    private CompletableFuture<?> save(Workspace workspace) {
        return workspace.checkOutside(Catalogue.EMPTY).thenCompose(changes -> {
            if (!changes.files().isEmpty()) {
                session.note("Changed by another program, and passed on: " + Words.some(changes.files(), 4));
            }
            changes.merged()
                    .conflicts()
                    .forEach(conflict -> session.note("A guest's edit of " + conflict.what()
                            + " was kept in place of the other program's, which is in the snapshots"));
            return workspace.map().orElseThrow().edited().isEmpty()
                    ? CompletableFuture.<Void>completedFuture(null)
                    : workspace.save(Progress.NONE).thenAccept(plan -> {
                        if (!plan.changes().isEmpty()) {
                            session.note("Saved " + Words.some(new TreeSet<>(plan.paths()), 4));
                        }
                    });
        });
    }

    private void report(@Nullable Throwable failure) {
        String text = failure == null ? "" : Refusal.describe(Objects.requireNonNullElse(failure.getCause(), failure));
        if (failure != null && !text.equals(lastFailure)) {
            session.note("Not saved yet: " + text + ". The edits are kept, and saving is tried again");
        }
        lastFailure = text;
    }
}
