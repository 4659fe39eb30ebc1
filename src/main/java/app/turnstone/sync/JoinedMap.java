package app.turnstone.sync;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.format.Formats;
import app.turnstone.format.foliage.FoliageBlob;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.MapFiles;
import app.turnstone.patch.ContentRef;
import app.turnstone.patch.Patch;
import app.turnstone.store.FolderNames;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.FileNames;
import app.turnstone.sync.Replica.Revision;
import app.turnstone.sync.files.Contents;
import app.turnstone.sync.files.CopyPlace;
import app.turnstone.sync.files.Digests;
import app.turnstone.sync.files.Fetcher;
import app.turnstone.sync.files.JoinedFolder;
import app.turnstone.sync.files.SavedFiles;
import app.turnstone.sync.files.SharedPaths;
import app.turnstone.sync.files.Unavailable;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.MessageCodec;
import app.turnstone.sync.protocol.SyncLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.IntConsumer;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A guest's copy of one map that the host has open: its folder and, for a live guest, its level. */
final class JoinedMap {
    final String key;
    final String name;
    final JoinedFolder folder;
    final Contents contents = new Contents();

    private final SyncContext context;
    private final Digests digests;
    private final CopyPlace place;
    private final JoinedFolder.Source source;
    private final Map<String, ContentRef> files = new TreeMap<>();

    /** The folder as it was last read. Null for a guest that is not live, as are the two below. */
    @Nullable
    StoredMap stored;

    @Nullable
    Replica replica;

    int opening;

    /** A level in the editor's form and in the shared one. */
    record Loaded(Level local, Revision shared) {}

    JoinedMap(Message.Offer offer, CopyPlace place, SyncContext context, Digests digests) {
        FolderNames.problem(offer.name()).ifPresent(why -> {
            throw new Refusal("The host's map has a name that cannot be used. " + why);
        });
        SharedPaths.requireValid(offer.name());
        this.context = context;
        this.digests = digests;
        this.place = place;
        source = new JoinedFolder.Source(offer.name(), offer.origin());
        key = offer.map();
        name = SyncLimits.line(offer.name(), 100);
        folder = new JoinedFolder(context.store(), place.folders().apply(offer.name()), digests);
    }

    /** Brings the folder up to date with a list of all the host's files, or with what a save did to them. */
    CompletableFuture<Void> updateFolder(
            Bytes list, boolean whole, List<String> distrusted, Fetcher fetcher, IntConsumer percent) {
        Message.Files changes = MessageCodec.unpack(list, Message.Files.class);
        if (whole) {
            files.clear();
        }
        changes.deleted().forEach(files::remove);
        changes.written().keySet().forEach(SharedPaths::requireValid);
        files.putAll(changes.written());
        SharedPaths.requireStorable(files.keySet());
        List<String> refused =
                files.keySet().stream().filter(path -> !place.takes(path)).toList();
        refused.forEach(files::remove);
        if (!refused.isEmpty()) {
            context.tell(face -> face.warning("Not taken from the host, as no part of a map: "
                    + SyncLimits.line(Words.some(refused, 5), 400) + ". \"turnstone join --include NAME\" takes one"));
        }
        if (whole && place.keepsToOneMap()) {
            Uncheck.run(() -> folder.requireSameMap(source, files));
        }
        if (files.values().stream().mapToDouble(ref -> ref.size()).sum()
                > context.limits().downloadBytes()) {
            throw new Refusal("The map is larger than the limit of "
                    + FileUtils.byteCountToDisplaySize(context.limits().downloadBytes()));
        }
        return Uncheck.get(() -> folder.update(
                        source,
                        new TreeMap<>(files),
                        distrusted,
                        path -> distrusted.contains(path) ? Optional.empty() : asEdited(path),
                        this::keepForUndo,
                        warning -> context.tell(face -> face.warning(warning)),
                        fetcher,
                        percent))
                .exceptionally(failure -> {
                    if (SyncContext.cause(failure) instanceof Unavailable gone) {
                        throw gone.of(Words.some(
                                files.keySet().stream()
                                        .filter(path -> gone.content().equals(files.get(path)))
                                        .toList(),
                                1));
                    }
                    throw new CompletionException(SyncContext.cause(failure));
                });
    }

    /** Reads the folder, and puts the host's unsaved edits on top. */
    CompletableFuture<Loaded> load(Bytes packed, long revision, Fetcher fetcher) {
        Message.Unsaved unsaved = MessageCodec.unpack(packed, Message.Unsaved.class);
        StoredMap read = Uncheck.get(() -> LevelLoader.load(folder.path(), Progress.NONE));
        stored = read;
        SavedFiles saved = SavedFiles.of(read, digests);
        saved.addTo(contents, saved.refs().keySet());
        Level local = unsaved.numbering().applyTo(read.level());
        Level base = saved.shared(local);
        return patch(unsaved.patch(), fetcher).thenApply(patch -> {
            Level shared = patch.applyTo(base);
            Level edited = Replica.with(local, shared, shared.changedSince(base).stream());
            edited.ground();
            return new Loaded(edited, new Revision(revision, shared));
        });
    }

    /** Decodes a patch of the host's, and fetches its files. */
    CompletableFuture<Patch> patch(Bytes bytes, Fetcher fetcher) {
        Patch patch = contents.decode(bytes);
        for (String path : patch.files()) {
            SharedPaths.requireValid(path);
            if (!MapFiles.isListed(path)) {
                throw new Refusal(
                        "The host sent an edit of " + SyncLimits.line(path, 200) + ", which is no part of a map");
            }
        }
        return fetcher.completed(patch, contents);
    }

    /** What the host saves is mostly what a live guest already has in its level. */
    private Optional<Blob> asEdited(String path) {
        LevelFile<?> file = LevelFile.of(path);
        try {
            return Optional.ofNullable(replica)
                    .map(it -> it.confirmed().level())
                    .filter(level -> level.has(file))
                    .map(level -> Formats.encode(level.part(file)))
                    .filter(content -> content instanceof Bytes
                            || content instanceof FoliageBlob
                            || (content instanceof ContentRef.Named named
                                    && contents.has(named.ref())
                                    && contents.apply(named.ref()) instanceof DiskFile disk
                                    && disk.path().startsWith(context.store().scratch())));
        } catch (Refusal unwritable) {
            return Optional.empty();
        }
    }

    private void keepForUndo(String path) throws IOException {
        if (stored != null
                && Files.exists(FileNames.resolve(folder.path(), path))
                && stored.level().get(LevelFile.of(path)) instanceof DiskFile old
                && old.looksLike(DiskFile.at(old.path()))) {
            old.keepIn(context.store().scratch());
        }
    }
}
