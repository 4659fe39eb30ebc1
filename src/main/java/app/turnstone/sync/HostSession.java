package app.turnstone.sync;

import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.patch.Patch;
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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** The host's side: it offers its map, leads a switch, and puts everyone's edits in order. All on one thread. */
final class HostSession implements Guests.Handler {
    private static final int MOST_MISMATCHES = 3;

    /** A proposal that waits for its turn. */
    private record Held(Visit visit, int offer, Runnable settle) {}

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
            guests.all().forEach(visit -> offer(visit, List.of()));
            announce();
            finishSwitch();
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
        guests.find(person).ifPresent(visit -> visit.member.right = right);
        announce();
    }

    void remove(int person) {
        guests.find(person).ifPresent(visit -> {
            guests.members.remove(visit.member);
            guests.sendAway(visit, Ending.REFUSED, "The host has removed this guest");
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
                    .filter(visit -> visit.step != Step.LOADED)
                    .toList()
                    .forEach(visit -> guests.sendAway(
                            visit,
                            Ending.DROPPED,
                            "The map was not loaded within " + allowed.toSeconds() + " seconds"));
        }
    }

    void stop() {
        step = Step.LOADING;
        guests.all().forEach(visit -> guests.sendAway(visit, Ending.STOPPED, "The host has stopped sharing"));
    }

    @Override
    public void arrived(Visit visit) {
        announce();
        offer(visit, List.of());
        if (visit.live) {
            Optional.ofNullable(presence).ifPresent(seen -> visit.link.send(new Message.Seen(Person.HOST_ID, seen)));
            guests.all()
                    .forEach(other -> Optional.ofNullable(other.presence)
                            .ifPresent(seen -> visit.link.send(new Message.Seen(other.member.id, seen))));
        }
    }

    @Override
    public void left(Visit visit) {
        announce();
        finishSwitch();
    }

    @Override
    public void received(Visit visit, Message message) {
        if (message instanceof Message.Fetch fetch) {
            Message.Data data = (map == null ? new Contents() : map.contents).serve(fetch);
            visit.link.send(data);
            if (data.bytes().length() == 0) {
                context.tell(SyncListener::filesChanged);
            }
        } else if (message instanceof Message.Data data) {
            visit.fetcher.accept(data);
        } else if (message instanceof Message.Propose proposal) {
            propose(visit, proposal);
        } else if (message instanceof Message.Seen seen) {
            visit.presence = seen.presence();
            toLive(visit, new Message.Seen(visit.member.id, seen.presence()));
            context.tell(face -> face.seen(visit.member.id, seen.presence()));
        } else if (message instanceof Message.Loading loading) {
            if (loading.offer() == visit.offer && (visit.step == Step.LOAD_REQUESTED || visit.step == Step.LOADING)) {
                visit.step = Step.LOADING;
                visit.percent = Math.max(0, Math.min(100, loading.percent()));
                announce();
            }
        } else if (message instanceof Message.Ready ready) {
            ready(visit, ready);
        } else if (message instanceof Message.OfferAgain) {
            offer(visit, List.of());
            announce();
        } else if (!(message instanceof Message.Ping)) {
            throw new Refusal("A guest does not send this kind of message");
        }
    }

    private void beginSwitch() {
        if (step != Step.LOADING) {
            step = Step.LOADING;
            Optional.ofNullable(own).ifPresent(replica -> replica.setLive(false));
            guests.all().forEach(visit -> offer(visit, List.of()));
            announce();
        }
    }

    private void share(OpenMap open) {
        map = null;
        own = null;
        SharedMap next = new SharedMap(open, digests);
        map = next;
        own = new Replica(
                new WorkspaceEditor(context, thread, open.opening()),
                open.history().level(),
                next.revisions.latest(),
                0,
                next::isShared,
                proposal -> thread.execute(() -> settleOwn(next, proposal)),
                failure -> context.explain(failure));
        Map<String, String> leftOut = next.saved().leftOut();
        if (!leftOut.isEmpty()) {
            context.tell(face -> face.warning("Not shared: " + Words.some(leftOut.keySet(), 3) + ". "
                    + leftOut.values().iterator().next()));
        }
    }

    private void followSave(SharedMap shared, StoredMap stored) {
        if (stored.files() == shared.saved().stored().files()) {
            return;
        }
        try {
            Message.Files changes = shared.noteSaved(stored);
            if (!changes.written().isEmpty() || !changes.deleted().isEmpty()) {
                Message saved = new Message.Saved(shared.contents.offer(MessageCodec.pack(changes)));
                guests.all().stream().filter(visit -> visit.offer != 0).forEach(visit -> visit.link.send(saved));
            }
        } catch (UncheckedIOException changedAgain) {
            context.tell(SyncListener::filesChanged);
        }
    }

    private void offer(Visit visit, List<String> mismatched) {
        visit.awaitOffer();
        if (map == null || step == Step.LOADING) {
            visit.link.send(new Message.Switching());
        } else {
            visit.offer = ++offers;
            visit.hash = map.hash();
            visit.link.send(new Message.Offer(
                    visit.offer,
                    map.key,
                    map.name(),
                    map.revisions.latest().number(),
                    visit.member.answered,
                    mismatched,
                    map.files(),
                    visit.live ? map.unsaved() : map.contents.offer(Bytes.EMPTY)));
        }
    }

    private void ready(Visit visit, Message.Ready ready) {
        if (ready.offer() != visit.offer || visit.offer == 0) {
            return;
        }
        List<String> mismatched = visit.mismatched(ready.hash());
        if (mismatched.isEmpty()) {
            visit.mismatches = 0;
            visit.step = Step.LOADED;
            visit.link.send(new Message.Verified());
        } else if (++visit.mismatches >= MOST_MISMATCHES) {
            throw new Refusal("The level hash keeps differing from the host's, in " + Words.some(mismatched, 3));
        } else {
            context.tell(face -> face.notice(visit.person().name() + " has another level hash, and fetches "
                    + Words.some(mismatched, 3) + " again"));
            offer(visit, mismatched);
        }
        announce();
        finishSwitch();
    }

    /** Ends a switch once everyone is ready. Outside one, it lets in those who have just become so. */
    private void finishSwitch() {
        boolean ends = step == Step.LOADED && guests.all().stream().allMatch(visit -> visit.step == Step.LOADED);
        List<Visit> ready =
                guests.all().stream().filter(visit -> visit.step == Step.LOADED).toList();
        if (ends || (step == Step.IDLE && !ready.isEmpty())) {
            step = Step.IDLE;
            for (Visit visit : ready) {
                visit.step = Step.IDLE;
                visit.link.send(new Message.Live());
            }
            announce();
            Objects.requireNonNull(own).setLive(true);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void propose(Visit visit, Message.Propose proposal) {
        SharedMap shared = map;
        if (shared == null || visit.step != Step.IDLE || !shared.key.equals(proposal.map())) {
            // It crossed an offer on the way, and is made again after that.
            return;
        } else if (visit.proposing || !visit.live) {
            throw new Refusal("An edit was sent out of turn");
        }
        visit.proposing = true;
        int offer = visit.offer;
        CompletableFuture.completedFuture(proposal.patch())
                .thenCompose(payload -> {
                    if (visit.member.right == Right.WATCH) {
                        SharedMap.requireNoteSized(payload);
                    }
                    return visit.fetcher.bytes(payload);
                })
                .thenCompose(bytes -> {
                    Patch patch = shared.contents.decode(bytes);
                    shared.requireWritable(patch, visit.member.right);
                    return visit.fetcher.completed(patch, shared.contents);
                })
                .whenComplete((patch, failure) -> {
                    held.add(new Held(
                            visit,
                            offer,
                            () -> answer(
                                    shared,
                                    visit,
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
            if (next.visit.offer == next.offer && guests.all().contains(next.visit)) {
                guests.guarded(next.visit, next.settle);
            }
        }
    }

    private void answer(SharedMap shared, Visit visit, Message.Propose proposal, Supplier<Patch> patch) {
        visit.proposing = false;
        if (!shared.revisions.has(proposal.revision())) {
            visit.link.send(new Message.Outdated());
            return;
        }
        Revisions.Settled settled;
        try {
            settled = shared.revisions.settle(
                    proposal.revision(),
                    patch.get(),
                    visit.member::requireAllowed,
                    SharedMap::requireSavable,
                    context.catalogue().get(),
                    shared::wire);
        } catch (RuntimeException e) {
            settled = shared.revisions.refused(context.explain(e));
        }
        visit.member.answered = proposal.sequence();
        visit.link.send(new Message.Answer(publish(shared, settled, visit), settled.exact(), settled.lost()));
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

    private Message.Update publish(SharedMap shared, Revisions.Settled settled, @Nullable Visit author) {
        Message.Update update = new Message.Update(
                settled.revision().number(), shared.contents.offer(shared.contents.encode(settled.patch())));
        if (!settled.patch().isEmpty()) {
            guests.all().stream()
                    .filter(visit -> visit != author && visit.live && visit.offer != 0)
                    .forEach(visit -> visit.link.send(update));
        }
        return update;
    }

    private void toLive(@Nullable Visit except, Message message) {
        guests.all().stream().filter(visit -> visit != except && visit.live).forEach(visit -> visit.link.send(message));
    }

    private void announce() {
        List<Person> people = Stream.concat(
                        Stream.of(new Person(Person.HOST_ID, name, Right.HOST, step, 0)),
                        guests.all().stream().map(Visit::person))
                .toList();
        guests.all().forEach(visit -> visit.link.send(new Message.People(people)));
        context.tell(face -> face.people(people));
    }
}
