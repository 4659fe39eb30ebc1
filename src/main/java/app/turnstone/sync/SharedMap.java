package app.turnstone.sync;

import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Lazy;
import app.turnstone.base.Refusal;
import app.turnstone.config.ConfigDocument;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.MapFiles;
import app.turnstone.level.PortableName;
import app.turnstone.patch.Numbering;
import app.turnstone.patch.Patch;
import app.turnstone.store.FolderNames;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.FileBlockers;
import app.turnstone.sync.files.Contents;
import app.turnstone.sync.files.Digests;
import app.turnstone.sync.files.SavedFiles;
import app.turnstone.sync.files.SharedPaths;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.MessageCodec;
import app.turnstone.sync.protocol.Payload;
import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.SyncLimits;
import app.turnstone.workspace.OpenMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.io.function.Uncheck;

/** One opening of the map that is being shared: its saved files, its revisions, and what guests may do to it. */
final class SharedMap {
    /** Far above the deflated patch of a note. */
    private static final int WATCHER_PATCH_BYTES = 4096;

    static final String WATCHING = "You may watch and pin notes, but not edit. The host can change that";

    final String key = UUID.randomUUID().toString();
    final int opening;

    private final boolean readOnly;
    final Contents contents = new Contents();
    final Revisions revisions;

    private final Digests digests;
    private SavedFiles saved;
    private Map<String, String> hash;
    private Lazy<Level> asRead;

    SharedMap(OpenMap open, Digests digests) {
        this.digests = digests;
        opening = open.opening();
        readOnly = open.readOnly();
        saved = SavedFiles.of(open.stored(), digests);
        hash = SavedFiles.hash(open.stored());
        asRead = asRead(saved);
        saved.addTo(contents, saved.refs().keySet());
        revisions = new Revisions(saved.shared(open.history().level()));
    }

    SavedFiles saved() {
        return saved;
    }

    Map<String, String> hash() {
        return hash;
    }

    /** The same whenever this folder is shared, and tells nothing of where it lies. */
    String origin() {
        return Digest.of(Bytes.utf8(saved.stored().folder().toString())).toString();
    }

    /** A name that any guest can give a folder. */
    String name() {
        String name = saved.stored().name();
        return FolderNames.problem(name).isEmpty() ? name : PortableName.of(name);
    }

    boolean isShared(LevelFile<?> file) {
        return saved.isEditable(file);
    }

    /** Follows a save or another program's, and says what changed. */
    Message.Files noteSaved(StoredMap stored) {
        SavedFiles next = SavedFiles.of(stored, digests);
        Message.Files changes = next.since(saved.refs());
        hash = changes.written().isEmpty() && changes.deleted().isEmpty() ? hash : SavedFiles.hash(stored);
        next.addTo(
                contents,
                next.refs().keySet().stream()
                        .filter(path -> stored.files().get(path)
                                != saved.stored().files().get(path))
                        .toList());
        saved = next;
        asRead = asRead(next);
        return changes;
    }

    Payload files() {
        return contents.offer(MessageCodec.pack(saved.since(Map.of())));
    }

    /** What leads from the saved files, as a guest reads them, to the latest revision. */
    Payload unsaved() {
        Level latest = revisions.latest().level();
        Numbering numbering = Numbering.of(asRead.get(), latest);
        return contents.offer(MessageCodec.pack(
                new Message.Unsaved(numbering, contents.encode(Patch.byId(numbering.applyTo(asRead.get()), latest)))));
    }

    /** A patch as guests will decode it, with its whole files known by name. */
    Patch wire(Patch patch) {
        return contents.decode(contents.encode(patch));
    }

    /** Refuses, before anything of it is fetched, a patch that is too large for a note. */
    static void requireNoteSized(Payload patch) {
        if (patch.ref().size() > WATCHER_PATCH_BYTES) {
            throw new Refusal(WATCHING);
        }
    }

    /** Refuses, before its files are fetched, a guest's patch that names what it may not touch. */
    void requireWritable(Patch patch, Person.Right right) {
        if (readOnly) {
            throw new Refusal("The host has this map open read-only, so nothing could be saved");
        }
        if (right == Person.Right.WATCH
                && (patch.files().size() > 1
                        || patch.contents().stream()
                                        .mapToDouble(ref -> ref.size())
                                        .sum()
                                > ConfigDocument.MAX_BYTES)) {
            throw new Refusal(WATCHING);
        }
        for (String path : patch.files()) {
            SharedPaths.requireValid(path);
            if (!MapFiles.isListed(path)) {
                throw new Refusal(SyncLimits.line(path, 200) + " is no part of a map, so a guest cannot write it");
            } else if (!isShared(LevelFile.of(path))
                    || Uncheck.get(() -> FileBlockers.toWriting(saved.stored().folder(), path))
                            .isPresent()) {
                throw new Refusal(path + " cannot be changed by a guest");
            }
        }
    }

    /** Refuses a guest's edit that would keep the host from saving, or would replace a damaged file. */
    static void requireSavable(Level before, Level after) {
        List<LevelFile<?>> changed = after.changedSince(before);
        if (!MapFiles.added(before).equals(MapFiles.added(after))) {
            throw new Refusal("Only the host chooses which other files go out with the map");
        }
        if (changed.stream().anyMatch(file -> after.has(file) && !before.has(file))) {
            SharedPaths.requireStorable(
                    after.parts().map(part -> part.file().path()).toList());
        }
        for (LevelFile<?> file : changed) {
            if (!before.part(file).isReadable()
                    || !after.part(file).isReadable()
                    || (file.equals(LevelFile.INFO) && !after.has(file))) {
                throw new Refusal(file + " is damaged, or would be. Only the host can replace it");
            } else if (after.has(file)) {
                Formats.encode(after.part(file));
            }
        }
    }

    private static Lazy<Level> asRead(SavedFiles saved) {
        return new Lazy<>(() -> Numbering.asRead(saved.shared(saved.stored().level())));
    }
}
