package app.turnstone.store.disk;

import app.turnstone.base.Blob;
import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.store.disk.Journal.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/** Replaces many files of a map as one: whatever goes wrong, the map is wholly old or wholly new when next opened. */
public final class Transaction {
    /**
     * One file's new content, which is null to delete it.
     *
     * @param expected what must be there now, or null for no file; anything else is somebody's work, and stops the save
     */
    public record Write(
            String path, @Nullable Blob content, @Nullable Digest expected) {}

    private Transaction() {}

    /** Stages, flushes and reads back every file, then swaps them in. It can be cancelled until the swap begins. */
    public static void commit(Path map, List<Write> writes, Disk disk, Progress progress) throws IOException {
        commit(map, writes, () -> {}, disk, progress);
    }

    /** The same, once {@code precondition} has passed while no other save can run. */
    public static void commit(Path map, List<Write> writes, IORunnable precondition, Disk disk, Progress progress)
            throws IOException {
        for (Write write : writes) {
            requireWritable(map, write.path);
        }
        try (SaveLock unused = new SaveLock(map)) {
            settleInterrupted(map, disk);
            List<Journal.Entry> entries = new ArrayList<>();
            for (Write write : writes) {
                progress.checkCancelled();
                progress.report(write.path, entries.size(), writes.size());
                entries.add(stage(map, entries.size(), write, disk));
            }
            precondition.run();
            Journal journal = new Journal(map, entries);
            Path draft = Journal.file(map).resolveSibling("journal.draft");
            disk.writeAndReadBack(draft, journal.toBytes());
            try {
                disk.move(draft, Journal.file(map));
                disk.flush(map.resolve(Journal.FOLDER));
                journal.settle(Side.NEW, disk);
            } catch (IOException e) {
                try {
                    journal.settle(Side.OLD, disk);
                } catch (IOException again) {
                    e.addSuppressed(again);
                }
                throw e;
            }
        }
    }

    /** Refuses, with the cause and a remedy, a file that a save could not or must not replace, create or delete. */
    public static void requireWritable(Path map, String path) throws IOException {
        if (!Journal.isInside(map, path)) {
            throw new Refusal(path + " is not a path inside the map");
        }
        Optional<String> obstacle = FileBlockers.toWriting(map, path);
        if (obstacle.isPresent()) {
            throw new Refusal(map.getFileName() + ": " + obstacle.get());
        }
        Path file = FileNames.resolve(map, path);
        Path folder = Objects.requireNonNull(file.getParent());
        while (!Files.exists(folder) && folder.getParent() != null) {
            folder = folder.getParent();
        }
        for (Path needed : List.of(map, folder, file)) {
            if (Files.exists(needed) && !Files.isWritable(needed)) {
                throw new Refusal((needed.equals(file) ? map.getFileName() + ": " + path : "The folder " + needed)
                        + " is read-only. Make it writable, or work on a copy of the map");
            }
        }
    }

    /** Finishes or takes back an interrupted save, and says which. */
    public static Optional<String> recover(Path map) throws IOException {
        if (!Files.exists(map.resolve(Journal.FOLDER))) {
            return Optional.empty();
        }
        try (SaveLock unused = new SaveLock(map)) {
            return settleInterrupted(map, new Disk())
                    .map(side -> "An interrupted save of " + map.getFileName() + " was "
                            + (side == Side.NEW ? "finished" : "taken back"));
        }
    }

    public static boolean wasInterrupted(Path map) {
        return Files.exists(Journal.file(map));
    }

    /** Gives up on an {@link UnsettledSave}: the map stays as it is, and what was staged moves under {@code shelf}. */
    public static Path abandon(Path map, Path shelf) throws IOException {
        Path target = Files.createTempDirectory(Files.createDirectories(shelf), "save-");
        PathUtils.copyDirectory(map.resolve(Journal.FOLDER), target);
        PathUtils.deleteDirectory(map.resolve(Journal.FOLDER));
        return target;
    }

    private static Optional<Side> settleInterrupted(Path map, Disk disk) throws IOException {
        Optional<Journal> journal = Journal.read(map);
        if (journal.isEmpty()) {
            return Optional.empty();
        }
        Side side = journal.get().reachable();
        journal.get().settle(side, disk);
        return Optional.of(side);
    }

    private static Journal.Entry stage(Path map, int index, Write write, Disk disk) throws IOException {
        Path target = FileNames.resolve(map, write.path);
        Path backup = Journal.spare(map, Side.OLD, index);
        Path staged = Journal.spare(map, Side.NEW, index);
        Digest before = null;
        if (Files.exists(target)) {

            before = disk.writeAndReadBack(backup, DiskFile.at(target));
            Disk.copyPermissions(target, backup);
        }
        if (!Objects.equals(before, write.expected)) {
            throw new Refusal(write.path + " was changed by another program since it was read; nothing was saved");
        }
        Digest after = write.content == null ? null : disk.writeAndReadBack(staged, write.content);
        if (before != null && after != null) {
            Disk.copyPermissions(target, staged);
        }
        return new Journal.Entry(write.path, before, after);
    }
}
