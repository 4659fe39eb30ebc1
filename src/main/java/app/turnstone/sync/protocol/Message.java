package app.turnstone.sync.protocol;

import app.turnstone.base.Bytes;
import app.turnstone.patch.ContentRef;
import app.turnstone.patch.Numbering;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Map;

/** Everything that travels between a host and a guest. Changing any of it means a new {@link MessageCodec#VERSION}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
public sealed interface Message {
    /** A guest's first message. The secret is an invitation's, or a ticket. {@code live} is false for one who only keeps the saved files. */
    record Hello(String secret, String name, boolean live) implements Message {}

    /** The ticket lets the same person come back with the same right, even once the invitations are replaced. */
    record Welcome(int id, String ticket) implements Message {}

    /** The last message. A guest that was dropped may come back. */
    record Bye(Ending ending, String reason) implements Message {}

    enum Ending {
        STOPPED,
        REFUSED,
        DROPPED
    }

    /** Stands for any message of another version, of which only the first byte can be read. */
    record OtherVersion(int version) implements Message {}

    record Ping() implements Message {}

    record People(List<Person> people) implements Message {}

    /** The host is opening a map. An offer follows. */
    record Switching() implements Message {}

    /**
     * The map to load.
     *
     * @param number differs for each offer
     * @param map differs each time that the host opens one
     * @param origin the same each time that the host opens this folder
     * @param answered the sequence number of this guest's last proposal that the host has dealt with
     * @param mismatched files whose share of the guest's level hash was wrong
     * @param files a {@link Files}
     * @param unsaved an {@link Unsaved}, or nothing for a guest that is not live
     */
    record Offer(
            int number,
            String map,
            String name,
            String origin,
            long revision,
            long answered,
            List<String> mismatched,
            Payload files,
            Payload unsaved)
            implements Message {}

    /** Saved files by path: all of them, or what a save did. */
    record Files(Map<String, ContentRef> written, List<String> deleted) {}

    /** What leads from the saved files to the host's level. */
    record Unsaved(Numbering numbering, Bytes patch) {}

    record Loading(int offer, int percent) implements Message {}

    /** Each file's share of the guest's level hash, in order. Empty for a map that has none. */
    record Ready(int offer, Map<String, String> hash) implements Message {}

    /** The hash is the host's. */
    record Verified() implements Message {}

    /** Everyone has the map, and updates flow. */
    record Live() implements Message {}

    /** Asks for a new offer, after something could not be had or applied. */
    record OfferAgain() implements Message {}

    /** {@code files} is a {@link Files}. */
    record Saved(Payload files) implements Message {}

    /** Why the host cannot save the map; empty once it can again. */
    record SaveState(String failure) implements Message {}

    /** A guest's edit of the level of a revision. It sends the next once this one is answered. */
    record Propose(String map, long sequence, long revision, Payload patch) implements Message {}

    /** Someone's edit, as the host settled it. */
    record Update(long revision, Payload patch) implements Message {}

    /**
     * What a proposal came to.
     *
     * @param exact whether it was taken just as it was
     * @param lost what was left out, and why
     */
    record Answer(Update update, boolean exact, List<String> lost) implements Message {}

    /** The proposal's revision is too old. It is made again on a newer one. */
    record Outdated() implements Message {}

    /** From a guest the person does not count: the host fills it in. */
    record Seen(int person, Presence presence) implements Message {}

    record Range(ContentRef content, long offset, int length) {}

    record Fetch(int number, List<Range> ranges) implements Message {}

    /** The ranges of a fetch, end to end. Empty where the content can no longer be had. */
    record Data(int number, Bytes bytes) implements Message {}
}
