package app.turnstone.workspace;

import app.turnstone.level.LevelFile;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.StoredFile;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.apache.commons.lang3.ThreadUtils;
import org.jspecify.annotations.Nullable;

/** Reads a map's folder again, and waits for the files that another program seems to be in the middle of writing. */
final class HalfWrittenFiles {
    /** A file that has been left alone for this long stays as it is. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final Duration LONGEST_WAIT = Duration.ofMinutes(1);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(200);

    private HalfWrittenFiles() {}

    static StoredMap refreshOnceWhole(OpenMap open) throws IOException {
        Instant deadline = Instant.now().plus(LONGEST_WAIT);
        StoredMap fresh = LevelLoader.refresh(open.stored(), open.edited());
        while (hasAny(open, fresh) && Instant.now().isBefore(deadline)) {
            ThreadUtils.sleepQuietly(BETWEEN_LOOKS);
            fresh = LevelLoader.refresh(open.stored(), open.edited());
        }
        return fresh;
    }

    private static boolean hasAny(OpenMap open, StoredMap fresh) {
        return fresh.level().changedSince(open.stored().level()).stream()
                .anyMatch(file -> isRecent(fresh.files().get(file.path())) && looksCutOff(file, open, fresh));
    }

    private static boolean isRecent(@Nullable StoredFile file) {
        return file != null
                && Duration.between(file.disk().modified().toInstant(), Instant.now())
                                .abs()
                                .compareTo(PATIENCE)
                        < 0;
    }

    /** A carried file has no end by which to tell. One that has shrunk is waited for where a save could replace it. */
    private static boolean looksCutOff(LevelFile<?> file, OpenMap open, StoredMap fresh) {
        long size = sizeOf(file, fresh);
        boolean shrunk = size < sizeOf(file, open.stored());
        boolean mayBeReplaced =
                file.kind() == LevelFile.Kind.CARRIED && open.edited().contains(file);
        return !fresh.level().part(file).isReadable() || (shrunk && (size == 0 || mayBeReplaced));
    }

    private static long sizeOf(LevelFile<?> file, StoredMap map) {
        StoredFile stored = map.files().get(file.path());
        return stored == null ? 0 : stored.disk().size();
    }
}
