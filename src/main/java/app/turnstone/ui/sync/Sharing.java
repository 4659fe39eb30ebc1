package app.turnstone.ui.sync;

import app.turnstone.base.Refusal;
import app.turnstone.store.maps.MapStore;
import app.turnstone.sync.GuestStatus;
import app.turnstone.sync.Hosting;
import app.turnstone.sync.Joining;
import app.turnstone.sync.SyncContext;
import app.turnstone.sync.SyncListener;
import app.turnstone.sync.protocol.Invitation;
import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.Person.Right;
import app.turnstone.sync.protocol.Presence;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Failures;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.window.MapLifecycle;
import app.turnstone.workspace.OpenMap;
import app.turnstone.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;

/** The window's part in a session, as its host or as a guest, and who else is there. */
final class Sharing implements MapLifecycle.Leaving {
    enum Role {
        ALONE,
        HOST,
        GUEST
    }

    final ObjectProperty<Role> role = new SimpleObjectProperty<>(Role.ALONE);
    final ObservableList<Person> people = FXCollections.observableArrayList();
    final ObservableMap<Integer, Presence> presences = FXCollections.observableHashMap();

    /** Null unless this is a guest. */
    final ObjectProperty<@Nullable GuestStatus> status = new SimpleObjectProperty<>();

    private final Workspace workspace;
    private final MapStore store;
    private final CurrentMap currentMap;
    private final GameData game;
    private final Tasks tasks;
    private final Notices notices;
    private final Failures failures;
    private final MapLifecycle lifecycle;
    private @Nullable Hosting hosting;
    private @Nullable Joining joining;
    private @Nullable SyncListener listener;
    private String where = "";

    Sharing(
            Workspace workspace,
            MapStore store,
            CurrentMap currentMap,
            GameData game,
            Tasks tasks,
            Notices notices,
            Failures failures,
            MapLifecycle lifecycle) {
        this.workspace = workspace;
        this.store = store;
        this.currentMap = currentMap;
        this.game = game;
        this.tasks = tasks;
        this.notices = notices;
        this.failures = failures;
        this.lifecycle = lifecycle;
        lifecycle.onLeaving(this);
        currentMap.onSwitch(() -> {
            if (joining != null && currentMap.map().filter(OpenMap::isJoined).isEmpty()) {
                stop();
            }
        });
    }

    void host(String name, Hosting.Address address) throws IOException {
        OpenMap open = currentMap.map().orElseThrow(() -> new Refusal("Open a map first"));

        Hosting.requireShareable(open.stored());
        hosting = new Hosting(context(), name, address);
        where = hosting.invitation(Right.WATCH).toString();
        role.set(Role.HOST);
    }

    /** No map may be open. */
    void join(String name, Invitation invitation) {
        joining = Joining.live(context(), invitation, name);
        where = invitation.toString();
        role.set(Role.GUEST);
    }

    Optional<Hosting> hosting() {
        return Optional.ofNullable(hosting);
    }

    /** The host's address and port. */
    String where() {
        return where;
    }

    int me() {
        return Optional.ofNullable(status.get()).map(now -> now.me().id()).orElse(Person.HOST_ID);
    }

    void show(Presence presence) {
        hosting().ifPresent(it -> it.show(presence));
        Optional.ofNullable(joining).ifPresent(it -> it.show(presence));
    }

    /** A host keeps its map. A guest's is closed, with any unsent edits kept in a copy. */
    void leave() {
        if (joining != null && currentMap.map().isPresent()) {
            lifecycle.close();
        } else {
            stop();
        }
    }

    void saveUnsent() {
        Optional.ofNullable(joining)
                .ifPresent(it -> tasks.then(it.keepUnsent(), kept -> {
                    if (!kept) {
                        notices.inform("The host has all your edits");
                    }
                }));
    }

    /** For the end of the program, so that the others are told. */
    void stopAndWait() {
        close().completeOnTimeout(null, 5, TimeUnit.SECONDS).join();
    }

    @Override
    public CompletableFuture<?> begin() {
        return hosting != null
                ? hosting.pause()
                : joining != null ? joining.keepUnsent() : CompletableFuture.completedFuture(null);
    }

    @Override
    public void end() {
        hosting().ifPresent(Hosting::resume);
    }

    private void stop() {
        tasks.then(close().whenCompleteAsync((unused, failure) -> {}, Platform::runLater), unused -> {});
    }

    private CompletableFuture<Void> close() {
        CompletableFuture<Void> closed = hosting != null
                ? hosting.close()
                : joining != null ? joining.close() : CompletableFuture.completedFuture(null);
        hosting = null;
        joining = null;
        listener = null;
        people.clear();
        presences.clear();
        status.set(null);
        role.set(Role.ALONE);
        return closed;
    }

    private SyncContext context() {
        SyncListener next = new Events();
        listener = next;
        return new SyncContext(workspace, Platform::runLater, store, game::catalogue, next);
    }

    /** Of a session that has ended, only the warnings still count. */
    private final class Events implements SyncListener {
        @Override
        public void notice(String text) {
            notices.inform(text);
        }

        @Override
        public void warning(String text) {
            notices.warn(text);
        }

        @Override
        public void failed(Throwable failure) {
            failures.report(failure);
        }

        @Override
        public void people(List<Person> now) {
            if (listener == this) {
                people.setAll(now);
                presences.keySet().retainAll(now.stream().map(Person::id).toList());
            }
        }

        @Override
        public void seen(int person, Presence presence) {
            if (listener == this && people.stream().anyMatch(it -> it.id() == person)) {
                presences.put(person, presence);
            }
        }

        @Override
        public void status(GuestStatus now) {
            if (listener != this) {
                return;
            }
            GuestStatus before = status.get();
            status.set(now);
            if (!now.reason().isEmpty() && (before == null || before.connection() != now.connection())) {
                notices.warn(now.reason());
            }
            if (now.hasEnded() && currentMap.map().isEmpty()) {
                stop();
            }
        }

        @Override
        public void filesChanged() {
            if (listener == this && currentMap.map().isPresent()) {
                lifecycle.takeInOutsideChanges(() -> {});
            }
        }
    }
}
