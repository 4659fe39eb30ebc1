package app.turnstone.sync;

import app.turnstone.base.Refusal;
import app.turnstone.store.StoredMap;
import app.turnstone.sync.files.SavedFiles;
import app.turnstone.sync.net.Network;
import app.turnstone.sync.protocol.Invitation;
import app.turnstone.sync.protocol.Person.Right;
import app.turnstone.sync.protocol.Presence;
import app.turnstone.workspace.OpenMap;
import app.turnstone.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shares whichever map a workspace has open, until it is closed. Call it on the workspace's thread. */
public final class Hosting {
    public static final int USUAL_PORT = 27_420;

    /**
     * Where to listen.
     *
     * @param port 0 picks a free one
     * @param outside the address, with or without a port, that guests use where it is another; else empty
     */
    public record Address(String listen, int port, String outside) {}

    private final SyncContext context;
    private final SessionThread thread;
    private final HostSession session;
    private final Network network;
    private final Invitation place;
    private final Runnable follower = this::follow;

    /** Starts listening, or refuses. */
    public Hosting(SyncContext context, String name, Address address) throws IOException {
        if (address.port < 0 || address.port > 65_535) {
            throw new Refusal("A port is a number from 1 to 65535, or 0 for any free one");
        }
        this.context = context;
        thread = new SessionThread(failure -> {
            String why = context.explain(failure);
            context.tell(face -> face.warning(why));
        });
        session = new HostSession(context, thread, name);
        network = new Network(thread);
        try {
            place = place(address, network.listen(address.listen, address.port, session.guests::accept));
        } catch (IOException | RuntimeException e) {
            network.close();
            throw e;
        }
        thread.everySecond(session::tick);
        context.workspace().addListener(follower);
        follow();
    }

    /** Refuses, before anything listens, a map that guests could not be given. */
    public static void requireShareable(StoredMap map) {
        SavedFiles.leftOut(map);
    }

    public Invitation invitation(Right right) {
        return new Invitation(place.address(), place.port(), place.fingerprint(), session.guests.members.secret(right));
    }

    /** Those who have joined stay. */
    public void replaceInvitations() {
        session.guests.members.replaceSecrets();
    }

    public void setRight(int person, Right right) {
        thread.execute(() -> session.setRight(person, right));
    }

    public void remove(int person) {
        thread.execute(() -> session.remove(person));
    }

    public void show(Presence presence) {
        thread.execute(() -> session.show(presence));
    }

    /** Holds guests' edits back until {@link #resume}. It completes once the workspace has all that were accepted. */
    public CompletableFuture<Void> pause() {
        CompletableFuture<Void> paused = new CompletableFuture<>();
        thread.execute(() -> session.pause(() -> context.owner().execute(() -> paused.complete(null))));
        return paused;
    }

    public void resume() {
        thread.execute(session::resume);
    }

    /** Tells the guests, and stops listening. It completes on another thread. */
    public CompletableFuture<Void> close() {
        context.workspace().removeListener(follower);
        return thread.end(() -> {
            session.stop();
            network.close();
        });
    }

    private void follow() {
        Workspace workspace = context.workspace();
        OpenMap open =
                workspace.phase() == Workspace.Phase.LOADED ? workspace.map().orElse(null) : null;
        String saveFailure = workspace.saveFailure().orElse("");
        thread.execute(() -> {
            session.follow(open);
            session.noteSaveFailure(saveFailure);
        });
    }

    private static Invitation place(Address address, Network.Listening listening) throws IOException {
        Matcher withPort = Pattern.compile("([^:]+|\\[.+]):(\\d{1,5})").matcher(address.outside.strip());
        if (withPort.matches()) {
            return new Invitation(withPort.group(1), Integer.parseInt(withPort.group(2)), listening.fingerprint(), "");
        }
        String host = !address.outside.isBlank()
                ? address.outside.strip()
                : List.of("0.0.0.0", "::").contains(address.listen)
                        ? Network.addresses().get(0)
                        : address.listen;
        return new Invitation(host, listening.port(), listening.fingerprint(), "");
    }
}
