package app.turnstone.sync.files;

import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.patch.ContentRef;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.sync.protocol.Link;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.SyncLimits;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import org.apache.commons.io.function.IORunnable;

/**
 * Fetches contents into a folder, each under its digest. What an earlier download left there is used, so one that was
 * cut goes on where it stopped. Each content is checked against its name.
 */
final class Download {
    static final int MOST_RANGES = 500;

    /** So many fetches are under way at once, which fills a fast line of 30 ms. */
    private static final int WINDOW = 8;

    final CompletableFuture<Map<ContentRef, Path>> done = new CompletableFuture<>();

    private final Link link;
    private final Path folder;
    private final IntSupplier numbers;
    private final IntConsumer percent;
    private final Map<ContentRef, Path> files = new HashMap<>();
    private final Deque<Message.Range> unasked = new ArrayDeque<>();
    private final Deque<Message.Fetch> asked = new ArrayDeque<>();
    private final Map<ContentRef, MessageDigest> digests = new HashMap<>();
    private long total;
    private long arrived;

    Download(Link link, Path folder, IntSupplier numbers, IntConsumer percent) {
        this.link = link;
        this.folder = folder;
        this.numbers = numbers;
        this.percent = percent;
    }

    void start(Set<ContentRef> wanted) {
        attempt(() -> {
            Files.createDirectories(folder);
            for (ContentRef ref : wanted) {
                Path file = folder.resolve(ref.digest() + "-" + ref.size());
                files.put(ref, file);
                long had = resume(ref, file);
                total += ref.size();
                arrived += had;
                for (long at = had; at < ref.size(); at += SyncLimits.PIECE_BYTES) {
                    unasked.add(new Message.Range(ref, at, (int) Math.min(SyncLimits.PIECE_BYTES, ref.size() - at)));
                }
            }
        });
    }

    /** An answer to an earlier download is ignored. */
    void accept(Message.Data data) {
        if (done.isDone() || asked.isEmpty() || asked.getFirst().number() != data.number()) {
            return;
        }
        attempt(() -> {
            List<Message.Range> ranges = asked.removeFirst().ranges();
            if (ranges.stream().mapToInt(Message.Range::length).sum()
                    != data.bytes().length()) {
                throw new Unavailable(ranges.get(0).content());
            }
            int at = 0;
            for (Message.Range range : ranges) {
                append(range, data.bytes().array(), at);
                at += range.length();
            }
            arrived += at;
            percent.accept((int) (100 * arrived / total));
        });
    }

    private long resume(ContentRef ref, Path file) throws IOException {
        long had = Files.exists(file) ? Files.size(file) : 0;
        if (had > ref.size()
                || (had > 0
                        && had == ref.size()
                        && !ContentRef.of(DiskFile.at(file)).equals(ref))) {
            had = 0;
        }
        if (ref.size() == 0) {
            Files.write(file, new byte[0]);
        }
        return had;
    }

    private void append(Message.Range range, byte[] bytes, int from) throws IOException {
        ContentRef ref = range.content();
        Path file = Objects.requireNonNull(files.get(ref));
        try (OutputStream out = range.offset() == 0
                ? Files.newOutputStream(file)
                : Files.newOutputStream(file, StandardOpenOption.APPEND)) {
            out.write(bytes, from, range.length());
        }
        if (range.offset() == 0) {
            digests.put(ref, Digest.sha1());
        }
        Optional.ofNullable(digests.get(ref)).ifPresent(digest -> digest.update(bytes, from, range.length()));
        if (range.offset() + range.length() == ref.size()) {
            MessageDigest running = digests.remove(ref);
            Digest found = running == null ? Digest.of(DiskFile.at(file)) : new Digest(Bytes.wrap(running.digest()));
            if (!found.toString().equals(ref.digest())) {
                Files.delete(file);
                throw new Unavailable(ref);
            }
        }
    }

    private void attempt(IORunnable step) {
        try {
            step.run();
        } catch (IOException | RuntimeException e) {
            done.completeExceptionally(e);
            return;
        }
        while (asked.size() < WINDOW && !unasked.isEmpty()) {
            List<Message.Range> ranges = new ArrayList<>();
            for (int room = SyncLimits.PIECE_BYTES;
                    !unasked.isEmpty() && unasked.getFirst().length() <= room && ranges.size() < MOST_RANGES; ) {
                room -= unasked.getFirst().length();
                ranges.add(unasked.removeFirst());
            }
            asked.add(new Message.Fetch(numbers.getAsInt(), ranges));
            link.send(asked.getLast());
        }
        if (asked.isEmpty()) {
            done.complete(files);
        }
    }
}
