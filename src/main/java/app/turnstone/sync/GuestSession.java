package app.turnstone.sync;

import app.turnstone.base.Refusal;
import app.turnstone.sync.GuestStatus.Connection;
import app.turnstone.sync.files.CopyPlace;
import app.turnstone.sync.protocol.Link;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.MessageCodec;
import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.Person.Step;
import app.turnstone.sync.protocol.Presence;
import app.turnstone.sync.protocol.SyncLimits;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A guest's connection to its host: it says hello, comes back when the line is cut, and reports its state. All on one thread. */
final class GuestSession {
    private static final int MILLIS_BETWEEN_TRIES = 2000;

    /** Opens a connection. {@code opened} runs before the receiver gets any message. */
    @FunctionalInterface
    interface Dialer {
        void connect(Consumer<Link> opened, Link.Receiver receiver);
    }

    final MapFollower follower;

    private final SyncContext context;
    private final Dialer dialer;
    private final String name;
    private final boolean live;
    private String secret;
    private volatile GuestStatus status;
    private Link.@Nullable Receiver attempt;
    private @Nullable Link link;
    private @Nullable Presence presence;
    private long heardAt;

    /**  A guest that is not {@code live} only keeps the saved files. */
    GuestSession(
            SyncContext context,
            Executor thread,
            Dialer dialer,
            String secret,
            String name,
            boolean live,
            CopyPlace place) {
        this.context = context;
        this.dialer = dialer;
        this.secret = secret;
        this.name = name;
        this.live = live;
        status = new GuestStatus(
                Connection.CONNECTING, new Person(-1, name, Person.Right.WATCH, Step.LOAD_REQUESTED, 0), "", false);
        follower = new MapFollower(
                context,
                thread,
                live ? new JoinedWorkspace(context, thread, () -> status) : null,
                place,
                this::report,
                this::fail);
    }

    /** For any thread. */
    GuestStatus status() {
        return status;
    }

    void connect() {
        Link.Receiver receiver = new Link.Receiver() {
            @Override
            public void received(Message message) {
                if (attempt == this) {
                    try {
                        receive(message);
                    } catch (RuntimeException e) {
                        fail(e);
                    }
                }
            }

            @Override
            public void closed(String reason, boolean lasting) {
                if (attempt == this) {
                    end(
                            (lasting || status.connection() == Connection.CONNECTING)
                                    ? Connection.FAILED
                                    : Connection.LOST,
                            reason);
                }
            }
        };
        attempt = receiver;
        heardAt = context.clock().getAsLong();
        dialer.connect(
                opened -> {
                    if (attempt == receiver) {
                        link = opened;
                        opened.send(new Message.Hello(secret, name, live));
                    } else {
                        opened.close();
                    }
                },
                receiver);
    }

    void tick() {
        long quiet = context.clock().getAsLong() - heardAt;
        Duration silence = context.limits().silence();
        if (attempt != null && quiet > silence.toMillis()) {
            attempt.closed("Nothing was heard from the host for " + silence.toSeconds() + " seconds", false);
        } else if (attempt == null && status.connection() == Connection.LOST && quiet >= MILLIS_BETWEEN_TRIES) {
            connect();
        } else {
            send(new Message.Ping());
            follower.tick();
        }
    }

    void show(Presence now) {
        presence = now;
        send(new Message.Seen(0, now));
    }

    void leave() {
        end(Connection.STOPPED, "You have left");
    }

    void fail(Throwable failure) {
        end(Connection.FAILED, context.explain(failure));
    }

    private void receive(Message message) {
        heardAt = context.clock().getAsLong();
        Person me = status.me();
        if (message instanceof Message.OtherVersion other) {
            end(Connection.FAILED, MessageCodec.mismatch(other.version()));
        } else if (message instanceof Message.Bye bye) {
            end(
                    switch (bye.ending()) {
                        case STOPPED -> Connection.STOPPED;
                        case REFUSED -> Connection.FAILED;
                        case DROPPED -> Connection.LOST;
                    },
                    SyncLimits.line(bye.reason(), 400));
        } else if (message instanceof Message.Welcome welcome) {
            secret = welcome.ticket();
            follower.connected(Objects.requireNonNull(link));
            publish(Connection.CONNECTED, new Person(welcome.id(), name, me.right(), Step.LOAD_REQUESTED, 0), "");
            Optional.ofNullable(presence).ifPresent(this::show);
        } else if (status.connection() != Connection.CONNECTED) {
            throw new Refusal("The host did not answer as Turnstone does");
        } else if (message instanceof Message.People people) {
            if (people.people().size() > SyncLimits.USUAL.guests() + 1) {
                throw new Refusal("The host lists more people than the limit");
            }
            people.people().stream()
                    .filter(person -> person.id() == me.id())
                    .findFirst()
                    .ifPresent(listed -> publish(
                            Connection.CONNECTED,
                            new Person(me.id(), name, listed.right(), me.step(), me.percent()),
                            ""));
            context.tell(face -> face.people(people.people()));
        } else if (message instanceof Message.SaveState state && state.failure().isEmpty()) {
            context.tell(face -> face.notice("The host has saved the edits"));
        } else if (message instanceof Message.SaveState state) {
            context.tell(face -> face.warning("The host cannot save the map: " + SyncLimits.line(state.failure(), 400)
                    + ". The edits wait there, unsaved"));
        } else if (message instanceof Message.Seen seen) {
            context.tell(face -> face.seen(seen.person(), seen.presence()));
        } else if (!(message instanceof Message.Ping)) {
            follower.receive(message);
        }
    }

    private void send(Message message) {
        if (link != null && status.connection() == Connection.CONNECTED) {
            link.send(message);
        }
    }

    private void end(Connection connection, String reason) {
        Optional.ofNullable(link).ifPresent(Link::close);
        link = null;
        attempt = null;
        heardAt = context.clock().getAsLong();
        follower.disconnected();
        if (!status.hasEnded()) {
            publish(connection, status.me(), reason);
            context.tell(face -> face.people(List.of()));
        }
    }

    private void report() {
        Person me = status.me();
        publish(
                status.connection(),
                new Person(me.id(), name, me.right(), follower.step(), follower.percent()),
                status.reason());
    }

    private void publish(Connection connection, Person me, String reason) {
        GuestStatus next =
                new GuestStatus(connection, me, reason, connection != Connection.CONNECTED && follower.hasUnsent());
        if (!next.equals(status)) {
            status = next;
            context.tell(face -> face.status(next));
        }
    }
}
