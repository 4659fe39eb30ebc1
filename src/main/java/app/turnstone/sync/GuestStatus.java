package app.turnstone.sync;

import app.turnstone.sync.protocol.Person;

/**
 * How a guest stands with its host.
 *
 * @param reason why the connection was lost or has ended
 * @param unsent whether it has edits that the host lacks
 */
public record GuestStatus(Connection connection, Person me, String reason, boolean unsent) {
    public enum Connection {
        CONNECTING,
        CONNECTED,
        /** It keeps trying to come back. */
        LOST,
        /** The host has stopped sharing. */
        STOPPED,
        FAILED
    }

    public boolean hasEnded() {
        return connection == Connection.STOPPED || connection == Connection.FAILED;
    }
}
