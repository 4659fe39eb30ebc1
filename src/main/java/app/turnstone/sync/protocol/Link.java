package app.turnstone.sync.protocol;

/** One end of a connection. Messages arrive whole and in order, until it closes. */
public interface Link {
    /** What hears from a link, on its session's thread. */
    interface Receiver {
        void received(Message message);

        /** Called once, last. {@code lasting} says that trying again would end the same way. */
        void closed(String reason, boolean lasting);
    }

    /** Returns at once. After the link has closed it does nothing. */
    void send(Message message);

    /** What was sent before still goes out, if the other end takes it soon. */
    void close();
}
