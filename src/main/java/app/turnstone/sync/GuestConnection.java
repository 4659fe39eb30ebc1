package app.turnstone.sync;

import app.turnstone.base.Refusal;
import app.turnstone.sync.files.Fetcher;
import app.turnstone.sync.protocol.Link;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.Person.Step;
import app.turnstone.sync.protocol.Presence;
import app.turnstone.sync.protocol.SyncLimits;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One guest's connection, as the host keeps it. */
final class GuestConnection {
    private static final int BURST_SECONDS = 4;

    final Link link;
    final Members.Member member;
    final String name;

    /** Whether it follows edits, and not only saves. */
    final boolean live;

    final Fetcher fetcher;

    Step step = Step.LOAD_REQUESTED;
    int percent;
    long heardAt;

    @Nullable
    Presence presence;

    /** The number of the offer that it is to load, and the hash that this has; 0 while there is none. */
    int offer;

    Map<String, String> hash = Map.of();
    int mismatches;

    /** Whether a proposal of its own is being fetched, or waits for its turn. */
    boolean proposing;

    private final SyncLimits limits;
    private double allowance;

    GuestConnection(Link link, Members.Member member, Message.Hello hello, SyncContext context) {
        this.link = link;
        this.member = member;
        name = hello.name();
        live = hello.live();
        limits = context.limits();
        fetcher = new Fetcher(link, context.newScratch(), limits.uploadBytes(), limits.uploadBytes());
        heardAt = context.clock().getAsLong();
        allowance = BURST_SECONDS * limits.messagesPerSecond();
    }

    Person person() {
        return new Person(member.id, name, member.right, step, percent);
    }

    /** Notes a message, and refuses one too many. A piece of a file counts for little, since its size sets its pace. */
    void count(Message message, long now) {
        double perSecond = limits.messagesPerSecond();
        allowance = Math.min(BURST_SECONDS * perSecond, allowance + (now - heardAt) / 1000.0 * perSecond)
                - ((message instanceof Message.Fetch || message instanceof Message.Data) ? 0.02 : 1);
        heardAt = now;
        if (allowance < 0) {
            throw new Refusal(
                    "More than " + limits.messagesPerSecond() + " messages a second were sent, which is the limit");
        }
    }

    /** Drops what belongs to its last offer. */
    void awaitOffer() {
        fetcher.cancel();
        step = Step.LOAD_REQUESTED;
        percent = 0;
        offer = 0;
        proposing = false;
    }

    /** The files in which a guest's hash differs from the one that it was offered. */
    List<String> mismatched(Map<String, String> theirs) {
        return Stream.concat(hash.keySet().stream(), theirs.keySet().stream())
                .distinct()
                .filter(path -> !Objects.equals(hash.get(path), theirs.get(path)))
                .map(path -> SyncLimits.line(path, 200))
                .limit(100)
                .toList();
    }
}
