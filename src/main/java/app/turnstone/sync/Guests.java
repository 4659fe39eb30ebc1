package app.turnstone.sync;

import app.turnstone.base.Words;
import app.turnstone.sync.protocol.Link;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.Message.Ending;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** The host's connections: it lets guests in, holds them to the limits, and sends them away. */
final class Guests {
    private static final int MILLIS_TO_SAY_HELLO = 10_000;

    /** What the host does with guests that are in. A refusal sends the guest away. */
    interface Handler {
        void arrived(GuestConnection connection);

        void received(GuestConnection connection, Message message);

        void left(GuestConnection connection);
    }

    final Members members = new Members();

    private final SyncContext context;
    private final Handler handler;
    private final List<GuestConnection> connections = new CopyOnWriteArrayList<>();

    /** Links that have not said hello, and since when. */
    private final Map<Link, Long> strangers = new ConcurrentHashMap<>();

    Guests(SyncContext context, Handler handler) {
        this.context = context;
        this.handler = handler;
    }

    List<GuestConnection> all() {
        return connections;
    }

    Optional<GuestConnection> find(int person) {
        return connections.stream()
                .filter(connection -> connection.member.id == person)
                .findFirst();
    }

    Link.Receiver accept(Link link) {
        strangers.put(link, context.clock().getAsLong());
        return new Link.Receiver() {
            @Override
            public void received(Message message) {
                if (strangers.remove(link) != null) {
                    greet(link, message);
                } else {
                    visitOn(link)
                            .ifPresent(connection -> guarded(connection, () -> {
                                connection.count(message, context.clock().getAsLong());
                                handler.received(connection, message);
                            }));
                }
            }

            @Override
            public void closed(String reason, boolean lasting) {
                strangers.remove(link);
                visitOn(link)
                        .ifPresent(connection ->
                                forget(connection, connection.person().name() + " has left"));
            }
        };
    }

    void guarded(GuestConnection connection, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            sendAway(connection, Ending.REFUSED, context.explain(e));
        }
    }

    void sendAway(GuestConnection connection, Ending ending, String reason) {
        turnAway(connection.link, ending, reason);
        forget(connection, ending == Ending.STOPPED ? "" : connection.person().name() + " was disconnected. " + reason);
    }

    /** Drops those who have been silent too long, and tells the others that the host is still there. */
    void tick() {
        long now = context.clock().getAsLong();
        strangers.forEach((link, since) -> {
            if (now - since > MILLIS_TO_SAY_HELLO) {
                strangers.remove(link);
                link.close();
            }
        });
        Duration silence = context.limits().silence();
        for (GuestConnection connection : connections) {
            if (now - connection.heardAt > silence.toMillis()) {
                sendAway(connection, Ending.DROPPED, "Nothing was heard for " + silence.toSeconds() + " seconds");
            } else {
                connection.link.send(new Message.Ping());
            }
        }
    }

    private void greet(Link link, Message message) {
        if (!(message instanceof Message.Hello hello)) {
            // A guest of another version reads only the version byte of this, and then says who must update.
            turnAway(link, Ending.REFUSED, "Say hello first");
            return;
        }
        Members.Member member =
                members.admit(hello.secret(), it -> find(it.id).isPresent()).orElse(null);
        if (member == null) {
            turnAway(
                    link,
                    Ending.REFUSED,
                    "The host does not accept this invitation. It may have been replaced: ask for a new one");
            return;
        }
        find(member.id).ifPresent(earlier -> {
            earlier.link.close();
            forget(earlier, "");
        });
        if (connections.size() >= context.limits().guests()) {
            turnAway(
                    link,
                    Ending.REFUSED,
                    "The host already has " + Words.count(context.limits().guests(), "guest") + ", which is the limit");
            return;
        }
        GuestConnection connection = new GuestConnection(link, member, hello, context);
        connections.add(connection);
        link.send(new Message.Welcome(member.id, member.ticket));
        context.tell(face -> face.notice(connection.person().name() + " has joined"));
        guarded(connection, () -> handler.arrived(connection));
    }

    private Optional<GuestConnection> visitOn(Link link) {
        return connections.stream()
                .filter(connection -> connection.link == link)
                .findFirst();
    }

    private void forget(GuestConnection connection, String notice) {
        if (connections.remove(connection)) {
            connection.fetcher.cancel();
            if (!notice.isEmpty()) {
                context.tell(face -> face.notice(notice));
            }
            handler.left(connection);
        }
    }

    private static void turnAway(Link link, Ending ending, String reason) {
        link.send(new Message.Bye(ending, reason));
        link.close();
    }
}
