package app.turnstone.sync;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.find.UserData;
import app.turnstone.store.maps.MapStore;
import app.turnstone.sync.protocol.Invitation;
import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.Presence;
import app.turnstone.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.IOSupplier;

/** A real host or live guest with no window, on threads of its own. */
public final class LoopbackPeer implements SyncListener, AutoCloseable {
    public final Workspace workspace;
    public final Map<Integer, Presence> presences = new ConcurrentHashMap<>();
    public final List<String> warnings = new CopyOnWriteArrayList<>();
    public volatile List<Person> people = List.of();
    public volatile Hosting hosting;
    public volatile Joining joining;

    private final ExecutorService owner = Executors.newSingleThreadExecutor();
    private final SyncContext context;
    private final CompletableFuture<Void> live = new CompletableFuture<>();
    private final CompletableFuture<Void> copied = new CompletableFuture<>();

    public LoopbackPeer(Path home) {
        MapStore store = new MapStore(new UserData(home), new Disk());
        Executor untilClosed = work -> {
            if (!owner.isShutdown()) {
                owner.execute(work);
            }
        };
        workspace = new Workspace(untilClosed, store);
        context = new SyncContext(workspace, untilClosed, store, () -> Catalogue.EMPTY, this);
    }

    public LoopbackPeer host(Path map) {
        open(map);
        hosting = call(() -> new Hosting(context, "Host", new Hosting.Address("127.0.0.1", 0, "")));
        return this;
    }

    public void open(Path map) {
        call(() -> workspace.open(map, false, Progress.NONE, notice -> {})).join();
    }

    /** Returns once edits flow. */
    public LoopbackPeer join(Invitation invitation, String name) {
        joining = call(() -> Joining.live(context, invitation, name));
        live.orTimeout(60, TimeUnit.SECONDS).join();
        return this;
    }

    /** Returns once the folder is equal to the host's. */
    public void copy(Invitation invitation, Path folder) {
        joining = call(() -> Joining.copying(context, invitation, "Copy", folder, Set.of()));
        copied.orTimeout(60, TimeUnit.SECONDS).join();
    }

    public void edit(UnaryOperator<Level> change) {
        CompletableFuture.runAsync(() -> workspace.edit("Edit", change), owner).join();
    }

    public Level level() {
        return call(() -> workspace.map().orElseThrow().level());
    }

    @Override
    public void notice(String text) {}

    @Override
    public void warning(String text) {
        warnings.add(text);
    }

    @Override
    public void failed(Throwable failure) {
        live.completeExceptionally(failure);
    }

    @Override
    public void people(List<Person> all) {
        people = all;
    }

    @Override
    public void seen(int person, Presence presence) {
        presences.put(person, presence);
    }

    @Override
    public void upToDate(String map, Path folder) {
        copied.complete(null);
    }

    @Override
    public void status(GuestStatus status) {
        if (status.hasEnded()) {
            live.completeExceptionally(new AssertionError(status.reason()));
        } else if (status.me().step() == Person.Step.IDLE) {
            live.complete(null);
        }
    }

    @Override
    public void close() {
        call(() -> hosting != null ? hosting.close() : joining.close()).join();
        workspace.close();
        owner.shutdown();
    }

    private <T> T call(IOSupplier<T> work) {
        return CompletableFuture.supplyAsync(work.asSupplier(), owner).join();
    }
}
