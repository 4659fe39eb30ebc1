package app.turnstone.sync;

import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.Presence;
import java.nio.file.Path;
import java.util.List;

/** What a face hears from a session. Every call is on the workspace's thread. */
public interface SyncListener {
    /** Something for the user to know. */
    void notice(String text);

    /** Something that went wrong, or an edit that was lost. */
    void warning(String text);

    /** A fault of ours. */
    void failed(Throwable failure);

    /** Everyone who is there, the host first. */
    default void people(List<Person> people) {}

    default void seen(int person, Presence presence) {}

    /** For a guest. */
    default void status(GuestStatus status) {}

    /** For a guest: its folder has the host's saved files. */
    default void upToDate(String map, Path folder) {}

    /** For a host: a file is no longer as it was read, so outside changes should be taken in. */
    default void filesChanged() {}
}
