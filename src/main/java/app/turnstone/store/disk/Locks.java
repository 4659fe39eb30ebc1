package app.turnstone.store.disk;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;

/** File locks, which the system gives up when their process dies. */
public final class Locks {
    private Locks() {}

    /** False where another process, or another channel of this one, holds it. Closing the channel releases it. */
    public static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }
}
