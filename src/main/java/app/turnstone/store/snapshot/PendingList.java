package app.turnstone.store.snapshot;

import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.store.disk.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The files that a partial snapshot lacks. A digest heads the list, so a damaged one cannot pass for a shorter one. */
final class PendingList {
    private static final String HEADER = "turnstone-pending 1 ";

    private PendingList() {}

    /** Empty where it is missing or damaged. */
    static Optional<Set<FileStamp>> read(Path file) throws IOException {
        String text = SnapshotFolder.text(file);
        String body = StringUtils.substringAfter(text, '\n');
        return text.startsWith(HEADER + Digest.of(Bytes.utf8(body)) + "\n")
                ? Optional.of(Stream.of(body.split("\0", -1))
                        .flatMap(entry -> FileStamp.parse(entry).stream())
                        .collect(Collectors.toCollection(LinkedHashSet::new)))
                : Optional.empty();
    }

    static void write(Path file, Collection<FileStamp> stamps, Disk disk) throws IOException {
        Bytes body = Bytes.utf8(stamps.stream().map(FileStamp::toString).collect(Collectors.joining("\0")));
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        disk.replace(file, Bytes.utf8(HEADER + Digest.of(body) + "\n").plus(body));
    }
}
