package app.turnstone.sync;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.patch.Patch;
import app.turnstone.store.LevelHasher;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.StoredMap;
import app.turnstone.sync.Replica.Revision;
import app.turnstone.sync.files.Contents;
import app.turnstone.sync.files.CopyPlace;
import app.turnstone.sync.files.Digests;
import app.turnstone.sync.files.Fetcher;
import app.turnstone.sync.files.SavedFiles;
import app.turnstone.sync.files.SharedPaths;
import app.turnstone.sync.files.Unavailable;
import app.turnstone.sync.protocol.Link;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.MessageCodec;
import app.turnstone.sync.protocol.Person.Step;
import app.turnstone.sync.protocol.SyncLimits;
import app.turnstone.workspace.OpenMap;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A guest's work on what the host sends about its map: offers, saves and edits, strictly one after the other. */
final class MapFollower {
    /** So many offers in a row may fail for files that changed on the way. */
    private static final int MOST_RETRIES = 20;

    private static final CompletableFuture<Void> DONE = CompletableFuture.completedFuture(null);

    /** The messages about one offer. Once another takes its place, whatever was under way for it stops. */
    private static final class Inbox {
        final Link link;
        final Fetcher fetcher;
        final Deque<Message> waiting = new ArrayDeque<>();
        long bytes;
        boolean busy;

        /** Whether it began with an offer. If not, it only waits for one. */
        boolean offered;

        Inbox(Link link, Fetcher fetcher) {
            this.link = link;
            this.fetcher = fetcher;
        }
    }

    private final SyncContext context;
    private final Executor thread;
    private final @Nullable JoinedWorkspace workspace;
    private final CopyPlace place;
    private final Runnable changed;
    private final Consumer<Throwable> failed;
    private final Digests digests = new Digests();
    private @Nullable Inbox inbox;
    private @Nullable JoinedMap map;
    private Step step = Step.LOAD_REQUESTED;
    private int percent;
    private int retries;
    private boolean askAgain;

    MapFollower(
            SyncContext context,
            Executor thread,
            @Nullable JoinedWorkspace workspace,
            CopyPlace place,
            Runnable changed,
            Consumer<Throwable> failed) {
        this.context = context;
        this.thread = thread;
        this.workspace = workspace;
        this.place = place;
        this.changed = changed;
        this.failed = failed;
    }

    Step step() {
        return step;
    }

    int percent() {
        return percent;
    }

    boolean hasUnsent() {
        return replica().map(Replica::hasUnsent).orElse(false);
    }

    void connected(Link link) {
        awaitOffer(new Inbox(
                link, new Fetcher(link, context.newScratch(), context.limits().downloadBytes(), Long.MAX_VALUE)));
    }

    void disconnected() {
        awaitOffer(null);
    }

    /** Follows the workspace. */
    void edited(OpenMap open) {
        if (map != null && map.replica != null && map.opening == open.opening()) {
            map.replica.edited(open.history().level());
            changed.run();
        }
    }

    /** Keeps the edits that the host lacks in a copy of the map, and says whether there were any. */
    CompletableFuture<Boolean> keepUnsent(long dealtWith) {
        return (workspace == null || map == null || map.replica == null)
                ? CompletableFuture.completedFuture(false)
                : workspace.keepUnsent(map.opening, map.replica.withoutUnsent(dealtWith));
    }

    void receive(Message message) {
        Inbox now = Objects.requireNonNull(inbox);
        if (message instanceof Message.Data data) {
            now.fetcher.accept(data);
        } else if (message instanceof Message.Fetch fetch) {
            now.link.send((map == null ? new Contents() : map.contents).serve(fetch));
        } else if (message instanceof Message.Switching || message instanceof Message.Offer) {
            Inbox next = new Inbox(now.link, now.fetcher);
            awaitOffer(next);
            changed.run();
            next.offered = message instanceof Message.Offer;
            queue(next, message);
        } else {
            queue(now, message);
        }
    }

    private void awaitOffer(@Nullable Inbox next) {
        Optional.ofNullable(inbox).ifPresent(old -> old.fetcher.cancel());
        inbox = next;
        step = Step.LOAD_REQUESTED;
        percent = 0;
        replica().ifPresent(replica -> replica.setLive(false));
    }

    private void queue(Inbox box, Message message) {
        if (box.offered) {
            box.waiting.add(message);
            box.bytes += box.busy ? MessageCodec.encode(message).length + 100 : 0;
            if (box.bytes > SyncLimits.HELD_BYTES) {
                offerAgain(
                        box,
                        new Refusal("The host sent more than the limit of " + (SyncLimits.HELD_BYTES >> 20)
                                + " MiB while the map was loading"));
            } else {
                work(box);
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void work(Inbox box) {
        if (box != inbox || box.busy) {
            return;
        }
        if (box.waiting.isEmpty()) {
            box.bytes = 0;
            return;
        }
        box.busy = true;
        DONE.thenCompose(unused -> handle(box, box.waiting.removeFirst())).whenComplete((unused, failure) -> {
            if (box != inbox) {
                return;
            }
            if (failure == null) {
                box.busy = false;
                thread.execute(() -> work(box));
            } else if (SyncContext.cause(failure) instanceof Unavailable
                    || SyncContext.cause(failure) instanceof Patch.Misfit) {
                offerAgain(box, failure);
            } else {
                failed.accept(failure);
            }
        });
    }

    private void offerAgain(Inbox box, Throwable why) {
        if (++retries > MOST_RETRIES) {
            failed.accept(why);
        } else {
            awaitOffer(new Inbox(box.link, box.fetcher));
            changed.run();
            askAgain = true;
        }
    }

    /** Asks for a new offer only now, so that the host has had time to read a file that was changing. */
    void tick() {
        if (askAgain && inbox != null && !inbox.offered) {
            inbox.link.send(new Message.OfferAgain());
        }
        askAgain = false;
    }

    private CompletableFuture<?> handle(Inbox box, Message message) {
        if (message instanceof Message.Offer offer) {
            return load(box, offer);
        }
        JoinedMap joined = Objects.requireNonNull(map);
        if (message instanceof Message.Saved saved) {
            return box.fetcher
                    .bytes(saved.files())
                    .thenCompose(list -> joined.updateFolder(list, false, List.of(), box.fetcher, done -> {}))
                    .thenRun(() -> {
                        if (workspace != null && joined.stored != null) {
                            StoredMap known = joined.stored;
                            joined.stored = Uncheck.get(() -> LevelLoader.refresh(known));
                            workspace.noteSaved(joined.opening, joined.stored);
                        }
                        context.tell(face -> face.upToDate(joined.name, joined.folder.path()));
                    });
        } else if (message instanceof Message.Verified) {
            retries = 0;
            context.tell(face -> face.upToDate(joined.name, joined.folder.path()));
        } else if (message instanceof Message.Live) {
            moveTo(Step.IDLE, 0);
            replica().ifPresent(replica -> replica.setLive(true));
        } else if (message instanceof Message.Update update) {
            return apply(box, joined, update).thenAccept(liveReplica()::confirm);
        } else if (message instanceof Message.Answer answer) {
            context.tellLost(answer.lost());
            return apply(box, joined, answer.update())
                    .thenAccept(next -> liveReplica().answer(next, answer.exact()));
        } else if (message instanceof Message.Outdated) {
            liveReplica().proposeAgain();
        } else {
            throw new Refusal("A host does not send this kind of message");
        }
        return DONE;
    }

    private CompletableFuture<Revision> apply(Inbox box, JoinedMap joined, Message.Update update) {
        return box.fetcher
                .bytes(update.patch())
                .thenCompose(bytes -> joined.patch(bytes, box.fetcher))
                .thenApply(patch -> new Revision(
                        update.revision(),
                        patch.applyTo(liveReplica().confirmed().level())));
    }

    private CompletableFuture<?> load(Inbox box, Message.Offer offer) {
        IntConsumer report = done -> {
            if (step != Step.LOADING || done / 5 != percent / 5) {
                moveTo(Step.LOADING, done);
                box.link.send(new Message.Loading(offer.number(), done));
            }
        };
        report.accept(0);
        if (!offer.mismatched().isEmpty()) {
            context.tell(face -> face.notice("The level hash differs from the host's. Fetching again: "
                    + SyncLimits.line(Words.some(offer.mismatched(), 3), 300)));
        }
        JoinedMap joined =
                (map != null && map.key.equals(offer.map())) ? map : new JoinedMap(offer, place, context, digests);
        return (joined == map ? DONE : keepUnsent(offer.answered()))
                .thenCompose(kept -> {
                    requireCurrent(box);
                    map = joined;
                    return box.fetcher.bytes(offer.files());
                })
                .thenCompose(list -> joined.updateFolder(list, true, offer.mismatched(), box.fetcher, report))
                .thenCompose(unused -> workspace == null
                        ? DONE
                        : box.fetcher
                                .bytes(offer.unsaved())
                                .thenCompose(unsaved -> joined.load(unsaved, offer.revision(), box.fetcher))
                                .thenCompose(loaded -> show(workspace, joined, loaded, offer.answered())))
                .thenRun(() -> {
                    requireCurrent(box);
                    StoredMap read = joined.stored != null
                            ? joined.stored
                            : Uncheck.get(() -> LevelHasher.loadForHashing(joined.folder.path()));
                    box.link.send(new Message.Ready(offer.number(), SavedFiles.hash(read)));
                    moveTo(Step.LOADED, 100);
                });
    }

    private CompletableFuture<Void> show(
            JoinedWorkspace target, JoinedMap joined, JoinedMap.Loaded loaded, long dealtWith) {
        StoredMap stored = Objects.requireNonNull(joined.stored);
        if (joined.replica != null) {
            target.noteSaved(joined.opening, stored);
            joined.replica.restart(loaded.local(), loaded.shared(), dealtWith);
            return DONE;
        }
        return target.open(stored, loaded.local()).thenAccept(open -> {
            joined.opening = open.opening();
            joined.replica = new Replica(
                    new SyncedWorkspace(context, thread, open.opening()),
                    loaded.local(),
                    loaded.shared(),
                    dealtWith,
                    file -> !SharedPaths.isPersonal(file),
                    proposal -> Objects.requireNonNull(inbox)
                            .link
                            .send(new Message.Propose(
                                    joined.key,
                                    proposal.sequence(),
                                    proposal.revision(),
                                    joined.contents.offer(joined.contents.encode(proposal.patch())))),
                    failed);
        });
    }

    private void requireCurrent(Inbox box) {
        if (box != inbox) {
            throw new CancellationException("Another offer has come");
        }
    }

    private void moveTo(Step next, int done) {
        step = next;
        percent = done;
        changed.run();
    }

    private Optional<Replica> replica() {
        return Optional.ofNullable(map).map(joined -> joined.replica);
    }

    private Replica liveReplica() {
        return replica().orElseThrow(() -> new Refusal("The host sent an edit that was not asked for"));
    }
}
