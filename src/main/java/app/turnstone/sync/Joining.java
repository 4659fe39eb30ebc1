package app.turnstone.sync;

import app.turnstone.sync.files.CopyPlace;
import app.turnstone.sync.files.Digests;
import app.turnstone.sync.files.JoinedFolder;
import app.turnstone.sync.net.Network;
import app.turnstone.sync.protocol.Invitation;
import app.turnstone.sync.protocol.Presence;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Follows a host, until it is closed. Call it on the workspace's thread. */
public final class Joining {
    private final SyncContext context;
    private final SessionThread thread;
    private final Network network;
    private final GuestSession session;
    private final Runnable follower = this::follow;

    private Joining(SyncContext context, Invitation invitation, String name, boolean live, CopyPlace place) {
        this.context = context;
        thread = new SessionThread(this::fail);
        Network sockets = new Network(thread);
        network = sockets;
        session = new GuestSession(
                context,
                thread,
                (opened, receiver) -> sockets.connect(invitation, opened, receiver),
                invitation.secret(),
                name,
                live,
                place);
        thread.execute(session::connect);
        thread.everySecond(session::tick);
        context.workspace().addListener(follower);
    }

    /** Opens the host's map in the workspace, from a folder of its own in the user's data folder, and shares edits. */
    public static Joining live(SyncContext context, Invitation invitation, String name) {
        return new Joining(
                context,
                invitation,
                name,
                true,
                CopyPlace.byName(context.store().data().resolve("Joined maps")::resolve));
    }

    /** Only keeps a folder equal to the host's saved map. Refuses one that was not made this way, or holds another map. */
    public static Joining copying(
            SyncContext context, Invitation invitation, String name, Path folder, Set<String> included)
            throws IOException {
        new JoinedFolder(context.store(), folder, new Digests()).requireOwn();
        return new Joining(context, invitation, name, false, new CopyPlace(map -> folder, true, included));
    }

    public void show(Presence presence) {
        thread.execute(() -> session.show(presence));
    }

    /** Keeps the edits that the host lacks in a copy of the map, and says whether there were any. */
    public CompletableFuture<Boolean> keepUnsent() {
        return CompletableFuture.completedFuture(0L)
                .thenComposeAsync(session.follower::keepUnsent, thread)
                .whenCompleteAsync((kept, failure) -> {}, context.owner());
    }

    /** It completes on another thread. */
    public CompletableFuture<Void> close() {
        context.workspace().removeListener(follower);
        return thread.end(() -> {
            session.leave();
            network.close();
        });
    }

    private void follow() {
        context.workspace().map().ifPresent(open -> thread.execute(() -> session.follower.edited(open)));
    }

    private void fail(RuntimeException failure) {
        session.fail(failure);
    }
}
