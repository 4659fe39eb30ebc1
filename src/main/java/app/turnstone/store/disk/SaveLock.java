package app.turnstone.store.disk;

import app.turnstone.base.Refusal;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds a map's staging folder against other saves, and removes it afterwards unless a journal is left in it. */
final class SaveLock implements AutoCloseable {
    private final Path map;
    private final Path folder;
    private final FileChannel channel;

    SaveLock(Path map) throws IOException {
        this.map = map;
        folder = map.resolve(Journal.FOLDER);
        if (!Files.isDirectory(map)) {
            throw new NoSuchFileException(map.toString());
        }
        Optional<String> obstacle = FileBlockers.toWriting(map, Journal.FOLDER + "/lock");
        if (obstacle.isPresent()) {
            throw new Refusal(map.getFileName() + ": " + obstacle.get());
        }
        Files.createDirectories(folder);
        channel = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (!Locks.tryLock(channel)) {
            channel.close();
            throw new Refusal("Another Turnstone is saving " + map.getFileName() + " right now");
        }
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            if (!Files.exists(Journal.file(map))) {
                try (Stream<Path> staged = Files.list(folder)) {
                    staged.filter(file -> !file.endsWith("lock")).forEach(SaveLock::discard);
                }
            }
        }
        discard(folder.resolve("lock"));
        discard(folder);
    }

    /** What cannot be removed now does no harm, and goes when the map is next opened. */
    @SuppressWarnings("EmptyCatch")
    private static void discard(Path path) {
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
        }
    }
}
