package app.turnstone.sync;

import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.patch.Patch;
import app.turnstone.store.LeftOut;
import app.turnstone.store.StoredMap;
import app.turnstone.sync.files.Contents;
import app.turnstone.sync.files.Digests;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.Message.Ending;
import app.turnstone.sync.protocol.MessageCodec;
import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.Person.Right;
import app.turnstone.sync.protocol.Person.Step;
import app.turnstone.sync.protocol.Presence;
import app.turnstone.workspace.OpenMap;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** The host's side: it offers its map, leads a switch, and puts everyone's edits in order. All on one thread. */
final class HostSession implements Guests.Handler {
    private static final int MOST_MISMATCHES = 3;

    /** A proposal that waits for its turn. */
    private record Held(GuestConnection connection, int offer, Runnable settle) {}

    final Guests guests;

    private final SyncContext context;
    private final Executor thread;
    private final String name;
    private final Digests digests = new Digests();
    private final Deque<Held> held = new ArrayDeque<>();
    private Step step = Step.LOADING;
    private @Nullable SharedMap map;
    private @Nullable Replica own;
    private @Nullable Presence presence;
    private long offeredAt;
    private int offers;
    private int pauses;
    private String saveFailure = "";

    HostSession(SyncContext context, Executor thread, String name) {
        this.context = context;
        this.thread = thread;
        this.name = name;
        guests = new Guests(context, this);
    }

    /** Follows the workspace. {@code open} is null while it has no map, or is opening another. */
    void follow(@Nullable OpenMap open) {
        if (open == null) {
            beginSwitch();
            return;
        }
        if (map == null || own == null || map.opening != open.opening()) {
            beginSwitch();
            share(open);
        } else {
            followSave(map, open.stored());
            own.edited(open.history().level());
        }
        if (step == Step.LOADING) {
            step = Step.LOADED;
            offeredAt = context.clock().getAsLong();
            guests.all().forEach(connection -> offer(connection, List.of()));
            announce();
            finishSwitch();
        }
    }

    /** Tells the guests why their edits are not on disk; or, given nothing, that they are again. */
    void noteSaveFailure(String why) {
        if (!why.equals(saveFailure)) {
            saveFailure = why;
            guests.all().forEach(guest -> guest.link.send(new Message.SaveState(why)));
        }
    }

    /** Holds guests' edits back, and runs {@code next} once the workspace has all that were accepted. */
    void pause(Runnable next) {
        pauses++;
        if (own == null || step == Step.LOADING) {
            next.run();
        } else {
            own.whenShown(next);
        }
    }

    void resume() {
        pauses--;
        release();
    }

    void setRight(int person, Right right) {
        guests.find(person).ifPresent(connection -> connection.member.right = right);
        announce();
    }

    void remove(int person) {
        guests.find(person).ifPresent(connection -> {
            guests.members.remove(connection.member);
            guests.sendAway(connection, Ending.REFUSED, "The host has removed this guest");
        });
    }

    void show(Presence now) {
        presence = now;
        toLive(null, new Message.Seen(Person.HOST_ID, now));
    }

    void tick() {
        guests.tick();
        Duration allowed = context.limits().switching();
        if (step == Step.LOADED && context.clock().getAsLong() - offeredAt > allowed.toMillis()) {
            guests.all().stream()
                    .filter(connection -> connection.step != Step.LOADED)
                    .toList()
                    .forEach(connection -> guests.sendAway(
                            connection,
                            Ending.DROPPED,
                            "The map was not loaded within " + allowed.toSeconds() + " seconds"));
        }
    }

    void stop() {
        step = Step.LOADING;
        guests.all()
                .forEach(connection -> guests.sendAway(
                        connection,
                        Ending.STOPPED,
                        "The host has stopped sharing"
                                + (saveFailure.isEmpty()
                                        ? ""
                                        : ", and could not save the last edits. Use Save as to keep a copy")));
    }

    @Override
    public void arrived(GuestConnection connection) {
        announce();
        if (!saveFailure.isEmpty()) {
            connection.link.send(new Message.SaveState(saveFailure));
        }
        offer(connection, List.of());
        if (connection.live) {
            Optional.ofNullable(presence)
                    .ifPresent(seen -> connection.link.send(new Message.Seen(Person.HOST_ID, seen)));
            guests.all()
                    .forEach(other -> Optional.ofNullable(other.presence)
                            .ifPresent(seen -> connection.link.send(new Message.Seen(other.member.id, seen))));
        }
    }

    @Override
    public void left(GuestConnection connection) {
        announce();
        finishSwitch();
    }

    @Override
    public void received(GuestConnection connection, Message message) {
        if (message instanceof Message.Fetch fetch) {
            Message.Data data = (map == null ? new Contents() : map.contents).serve(fetch);
            connection.link.send(data);
            if (data.bytes().length() == 0) {
                context.tell(SyncListener::filesChanged);
            }
        } else if (message instanceof Message.Data data) {
            connection.fetcher.accept(data);
        } else if (message instanceof Message.Propose proposal) {
            propose(connection, proposal);
        } else if (message instanceof Message.Seen seen) {
            connection.presence = seen.presence();
            toLive(connection, new Message.Seen(connection.member.id, seen.presence()));
            context.tell(face -> face.seen(connection.member.id, seen.presence()));
        } else if (message instanceof Message.Loading loading) {
            if (loading.offer() == connection.offer
                    && (connection.step == Step.LOAD_REQUESTED || connection.step == Step.LOADING)) {
                connection.step = Step.LOADING;
                connection.percent = Math.max(0, Math.min(100, loading.percent()));
                announce();
            }
        } else if (message instanceof Message.Ready ready) {
            ready(connection, ready);
        } else if (message instanceof Message.OfferAgain) {
            offer(connection, List.of());
            announce();
        } else if (!(message instanceof Message.Ping)) {
            throw new Refusal("A guest does not send this kind of message");
        }
    }

    private void beginSwitch() {
        if (step != Step.LOADING) {
            step = Step.LOADING;
            Optional.ofNullable(own).ifPresent(replica -> replica.setLive(false));
            guests.all().forEach(connection -> offer(connection, List.of()));
            announce();
        }
    }

    private void share(OpenMap open) {
        map = null;
        own = null;
        SharedMap next = new SharedMap(open, digests);
        map = next;
        own = new Replica(
                new SyncedWorkspace(context, thread, open.opening()),
                open.history().level(),
                next.revisions.latest(),
                0,
                next::isShared,
                proposal -> thread.execute(() -> settleOwn(next, proposal)),
                failure -> context.explain(failure));
        Map<String, String> leftOut = next.saved().leftOut();
        leftOut.keySet().stream()
                .collect(Collectors.groupingBy(leftOut::get, TreeMap::new, Collectors.toList()))
                .forEach((why, paths) -> context.tell(face ->
                        face.warning("Not shared: " + Words.some(paths, 12) + ". " + why + ". " + LeftOut.HOW_TO_ADD)));
    }

    private void followSave(SharedMap shared, StoredMap stored) {
        if (stored.files() == shared.saved().stored().files()) {
            return;
        }
        try {
            Message.Files changes = shared.noteSaved(stored);
            if (!changes.written().isEmpty() || !changes.deleted().isEmpty()) {
                Message saved = new Message.Saved(shared.contents.offer(MessageCodec.pack(changes)));
                guests.all().stream()
                        .filter(connection -> connection.offer != 0)
                        .forEach(connection -> connection.link.send(saved));
            }
        } catch (UncheckedIOException changedAgain) {
            context.tell(SyncListener::filesChanged);
        }
    }

    private void offer(GuestConnection connection, List<String> mismatched) {
        connection.awaitOffer();
        if (map == null || step == Step.LOADING) {
            connection.link.send(new Message.Switching());
        } else {
            connection.offer = ++offers;
            connection.hash = map.hash();
            connection.link.send(new Message.Offer(
                    connection.offer,
                    map.key,
                    map.name(),
                    map.origin(),
                    map.revisions.latest().number(),
                    connection.member.answered,
                    mismatched,
                    map.files(),
                    connection.live ? map.unsaved() : map.contents.offer(Bytes.EMPTY)));
        }
    }

    private void ready(GuestConnection connection, Message.Ready ready) {
        if (ready.offer() != connection.offer || connection.offer == 0) {
            return;
        }
        List<String> mismatched = connection.mismatched(ready.hash());
        if (mismatched.isEmpty()) {
            connection.mismatches = 0;
            connection.step = Step.LOADED;
            connection.link.send(new Message.Verified());
        } else if (++connection.mismatches >= MOST_MISMATCHES) {
            throw new Refusal("The level hash keeps differing from the host's, in " + Words.some(mismatched, 3));
        } else {
            context.tell(face -> face.notice(connection.person().name() + " has another level hash, and fetches "
                    + Words.some(mismatched, 3) + " again"));
            offer(connection, mismatched);
        }
        announce();
        finishSwitch();
    }

    /** Ends a switch once everyone is ready. Outside one, it lets in those who have just become so. */
    private void finishSwitch() {
        boolean ends =
                step == Step.LOADED && guests.all().stream().allMatch(connection -> connection.step == Step.LOADED);
        List<GuestConnection> ready = guests.all().stream()
                .filter(connection -> connection.step == Step.LOADED)
                .toList();
        if (ends || (step == Step.IDLE && !ready.isEmpty())) {
            step = Step.IDLE;
            for (GuestConnection connection : ready) {
                connection.step = Step.IDLE;
                connection.link.send(new Message.Live());
            }
            announce();
            Objects.requireNonNull(own).setLive(true);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void propose(GuestConnection connection, Message.Propose proposal) {
        SharedMap shared = map;
        if (shared == null || connection.step != Step.IDLE || !shared.key.equals(proposal.map())) {
            // It crossed an offer on the way, and is made again after that.
            return;
        } else if (connection.proposing || !connection.live) {
            throw new Refusal("An edit was sent out of turn");
        }
        connection.proposing = true;
        int offer = connection.offer;
        CompletableFuture.completedFuture(proposal.patch())
                .thenCompose(payload -> {
                    if (connection.member.right == Right.WATCH) {
                        SharedMap.requireNoteSized(payload);
                    }
                    return connection.fetcher.bytes(payload);
                })
                .thenCompose(bytes -> {
                    Patch patch = shared.contents.decode(bytes);
                    shared.requireWritable(patch, connection.member.right);
                    return connection.fetcher.completed(patch, shared.contents);
                })
                .whenComplete((patch, failure) -> {
                    held.add(new Held(
                            connection,
                            offer,
                            () -> answer(
                                    shared,
                                    connection,
                                    proposal,
                                    () -> failure == null
                                            ? patch
                                            : ExceptionUtils.<Patch>rethrow(SyncContext.cause(failure)))));
                    release();
                });
    }

    private void release() {
        while (pauses == 0 && !held.isEmpty()) {
            Held next = held.removeFirst();
            if (next.connection.offer == next.offer && guests.all().contains(next.connection)) {
                guests.guarded(next.connection, next.settle);
            }
        }
    }

    private void answer(SharedMap shared, GuestConnection connection, Message.Propose proposal, Supplier<Patch> patch) {
        connection.proposing = false;
        if (!shared.revisions.has(proposal.revision())) {
            connection.link.send(new Message.Outdated());
            return;
        }
        Revisions.Settled settled;
        try {
            settled = shared.revisions.settle(
                    proposal.revision(),
                    patch.get(),
                    connection.member::requireAllowed,
                    SharedMap::requireSavable,
                    context.catalogue().get(),
                    shared::wire);
        } catch (RuntimeException e) {
            settled = shared.revisions.refused(context.explain(e));
        }
        connection.member.answered = proposal.sequence();
        connection.link.send(new Message.Answer(publish(shared, settled, connection), settled.exact(), settled.lost()));
        Objects.requireNonNull(own).confirm(settled.revision());
    }

    private void settleOwn(SharedMap shared, Replica.Proposal proposal) {
        if (shared != map || own == null) {
            return;
        }
        if (!shared.revisions.has(proposal.revision())) {
            own.proposeAgain();
            return;
        }
        Revisions.Settled settled = shared.revisions.settle(
                proposal.revision(),
                shared.wire(proposal.patch()),
                (before, after) -> {},
                (before, after) -> {},
                context.catalogue().get(),
                shared::wire);
        publish(shared, settled, null);
        context.tellLost(settled.lost());
        own.answer(settled.revision(), settled.exact());
    }

    private Message.Update publish(SharedMap shared, Revisions.Settled settled, @Nullable GuestConnection author) {
        Message.Update update = new Message.Update(
                settled.revision().number(), shared.contents.offer(shared.contents.encode(settled.patch())));
        if (!settled.patch().isEmpty()) {
            guests.all().stream()
                    .filter(connection -> connection != author && connection.live && connection.offer != 0)
                    .forEach(connection -> connection.link.send(update));
        }
        return update;
    }

    private void toLive(@Nullable GuestConnection except, Message message) {
        guests.all().stream()
                .filter(connection -> connection != except && connection.live)
                .forEach(connection -> connection.link.send(message));
    }

    private void announce() {
        List<Person> people = Stream.concat(
                        Stream.of(new Person(Person.HOST_ID, name, Right.HOST, step, 0)),
                        guests.all().stream().map(GuestConnection::person))
                .toList();
        guests.all().forEach(connection -> connection.link.send(new Message.People(people)));
        context.tell(face -> face.people(people));
    }
}
