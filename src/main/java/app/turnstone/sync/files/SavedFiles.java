package app.turnstone.sync.files;

import app.turnstone.base.Blob;
import app.turnstone.base.Lazy;
import app.turnstone.base.Refusal;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.MapFiles;
import app.turnstone.level.Part;
import app.turnstone.patch.ContentRef;
import app.turnstone.store.LeftOut;
import app.turnstone.store.LevelHasher;
import app.turnstone.store.StoredFile;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.sync.protocol.Message;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A map's files on disk, as far as they are shared.
 *
 * @param leftOut why each of the others is not
 */
public record SavedFiles(StoredMap stored, Map<String, ContentRef> refs, Map<String, String> leftOut) {
    /** Why each file that cannot be shared cannot. Refuses a map that would not work without them. */
    public static Map<String, String> leftOut(StoredMap stored) {
        Map<String, String> leftOut = new TreeMap<>(LeftOut.of(stored, stored.level())
                .requireLevelFiles(stored.name(), "shared")
                .reasons());
        stored.files().keySet().forEach(path -> SharedPaths.problem(path).ifPresent(why -> leftOut.put(path, why)));
        SharedPaths.clashes(stored.files().keySet().stream()
                        .sorted(Comparator.comparing(path -> LevelFile.of(path).kind() == LevelFile.Kind.CARRIED))
                        .toList())
                .forEach((path, other) -> leftOut.put(path, "Windows cannot store it beside " + other));
        leftOut.forEach((path, why) -> {
            if (LeftOut.isLevelFile(path)) {
                throw new Refusal(stored.name() + " cannot be shared, because of " + path + ". " + why
                        + ". Share a copy of the map");
            }
        });
        return leftOut;
    }

    /** Reads every file that has not been read yet. */
    public static SavedFiles of(StoredMap stored, Digests digests) {
        Map<String, String> leftOut = leftOut(stored);
        return new SavedFiles(
                stored,
                new TreeMap<>(stored.files().entrySet().parallelStream()
                        .filter(file -> !leftOut.containsKey(file.getKey()))
                        .collect(Collectors.toMap(Map.Entry::getKey, file -> refOf(file.getValue(), digests)))),
                leftOut);
    }

    /** Each file's share of the level hash, in order; nothing for a map on which the game's load would stop. */
    public static Map<String, String> hash(StoredMap map) {
        Map<String, String> shares = new LinkedHashMap<>();
        try {
            LevelHasher.of(map)
                    .entries()
                    .forEach(entry -> shares.put(entry.path(), entry.digest().toString()));
            return shares;
        } catch (Refusal noHash) {
            return Map.of();
        }
    }

    /** Whether edits of it pass between the host and the guests. One that the owner added by name only goes out as saved. */
    public boolean isEditable(LevelFile<?> file) {
        return MapFiles.isListed(file.path())
                && !SharedPaths.isPersonal(file)
                && !leftOut.containsKey(file.path())
                && SharedPaths.problem(file.path()).isEmpty();
    }

    /** A level of this map in the form that patches are applied to: without the files that stay local, and with the others known by name. */
    public Level shared(Level level) {
        Level shared = level;
        for (Part<?> part : level.parts().toList()) {
            LevelFile<?> file = part.file();
            ContentRef ref = refs.get(file.path());
            if (!isEditable(file)) {
                shared = shared.without(file);
            } else if (ref != null
                    && part.value() instanceof DiskFile content
                    && !level.differs(stored.level(), file)) {
                shared = shared.withPart(Formats.decode(file, new ContentRef.Named(ref, named -> content)));
            }
        }
        return shared;
    }

    /** Makes the files available. One that is parsed can still be given after a later save has replaced it. */
    public void addTo(Contents contents, Collection<String> paths) {
        for (String path : paths) {
            Part<?> part = stored.level().part(LevelFile.of(path));
            contents.put(
                    Objects.requireNonNull(refs.get(path)),
                    new Saved(
                            Objects.requireNonNull(stored.files().get(path)).disk(),
                            new Lazy<>(() -> Formats.encode(part))));
        }
    }

    /** What turns the earlier files into these. */
    public Message.Files since(Map<String, ContentRef> earlier) {
        Map<String, ContentRef> written = new TreeMap<>(refs);
        written.entrySet().removeIf(file -> file.getValue().equals(earlier.get(file.getKey())));
        return new Message.Files(
                written,
                earlier.keySet().stream()
                        .filter(path -> !refs.containsKey(path))
                        .toList());
    }

    private static ContentRef refOf(StoredFile file, Digests digests) {
        return file.digest() == null
                ? digests.of(file.disk())
                : new ContentRef(file.digest().toString(), file.disk().size());
    }

    private record Saved(DiskFile disk, Lazy<Blob> inMemory) implements Blob {
        @Override
        public long size() {
            return disk.size();
        }

        @Override
        public InputStream open() throws IOException {
            try {
                return disk.open();
            } catch (IOException replaced) {
                return inMemory.get().open();
            }
        }
    }
}
