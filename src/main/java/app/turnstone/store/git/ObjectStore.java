package app.turnstone.store.git;

import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Listing;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.ZipException;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.ProxyInputStream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.jspecify.annotations.Nullable;

/**
 * A repository's objects. None is believed until its content has been seen to match its id, and storing an object
 * again mends a damaged copy. It remembers which packs there are, so make a new one for each piece of work.
 */
public final class ObjectStore {
    /** Fewer objects than this are stored loose. */
    private static final int WORTH_A_PACK = 64;

    private final Path folder;
    private final Disk disk;
    private final Map<Path, Boolean> trusted = new HashMap<>();
    private @Nullable List<Pack> packs;

    public ObjectStore(Path repository, Disk disk) {
        folder = repository.resolve("objects");
        this.disk = disk;
    }

    /** Reads the object through. Empty where it is missing or every copy is damaged. */
    public Optional<GitObject> find(ObjectId id) throws IOException {
        Optional<GitObject> found = findLoose(id);
        for (Pack pack : found.isPresent() ? List.<Pack>of() : packs()) {
            Long offset = pack.offsets().get(id);
            if (offset != null && found.isEmpty()) {
                found = verified(id, () -> pack.read(offset));
            }
        }
        return found;
    }

    /** Like {@link #find}, but takes a copy on trust whose file looks right, and has not been written since {@code checked}. */
    public boolean seemsToHold(ObjectId id, FileTime checked) throws IOException {
        for (Pack pack : packs()) {
            if (pack.offsets().containsKey(id) && seemsIntact(pack, checked)) {
                return true;
            }
        }
        if (Files.exists(pathOf(id))) {
            DiskFile loose = DiskFile.at(pathOf(id));
            if (loose.modified().compareTo(checked) < 0 && LooseObject.hasHeader(loose.path())) {
                return true;
            }
        }
        return find(id).isPresent();
    }

    /** Returns once an intact copy would survive a power cut, and has been read back. */
    public ObjectId put(GitObject object, Progress progress) throws IOException {
        ObjectId id = object.id();
        if (find(id).isEmpty()) {
            Files.createDirectories(Objects.requireNonNull(pathOf(id).getParent()));
            try {
                disk.replace(pathOf(id), LooseObject.encode(object, in -> cancellable(in, progress)));
            } catch (AccessDeniedException e) {
                // Another snapshot may have stored it meanwhile, and Windows keeps the file while that one reads it
                // back.
                if (findLoose(id).isEmpty()) {
                    throw e;
                }
            }
            if (findLoose(id).isEmpty()) {
                disk.delete(pathOf(id));
                throw new IOException("The copy of " + object.content() + " did not read back as it was written");
            }
        }
        return id;
    }

    /** Stores objects that are in memory, under the ids that they have. */
    public void putAll(Map<ObjectId, GitObject> objects) throws IOException {
        Set<String> fanOut = new HashSet<>();
        children(folder).forEach(child -> fanOut.add(String.valueOf(child.getFileName())));
        Map<ObjectId, GitObject> missing = new LinkedHashMap<>();
        for (Map.Entry<ObjectId, GitObject> object : objects.entrySet()) {
            ObjectId id = object.getKey();
            boolean mayBeHere = fanOut.contains(id.name().substring(0, 2))
                    || packs().stream().anyMatch(pack -> pack.offsets().containsKey(id));
            if (!mayBeHere || find(id).isEmpty()) {
                missing.put(id, object.getValue());
            }
        }
        if (missing.size() >= WORTH_A_PACK) {
            packs().add(Pack.write(folder.resolve("pack"), missing, disk));
        } else {
            for (GitObject object : missing.values()) {
                put(object, Progress.NONE);
            }
        }
    }

    /** Every intact loose commit. It opens each loose object, so it is for looking for one whose name is lost. */
    public Map<ObjectId, GitObject> looseCommits() throws IOException {
        Map<ObjectId, GitObject> commits = new HashMap<>();
        for (Map.Entry<Path, ObjectId> loose : looseFiles().entrySet()) {
            try {
                if (LooseObject.read(loose.getKey()).type() == Constants.OBJ_COMMIT) {
                    findLoose(loose.getValue()).ifPresent(commit -> commits.put(loose.getValue(), commit));
                }
            } catch (ZipException | EOFException damaged) {
                commits.remove(loose.getValue());
            }
        }
        return commits;
    }

    /** Frees the space of all other objects. A pack is written anew once less than half of it is wanted. */
    public void retainOnly(Set<ObjectId> wanted) throws IOException {
        for (Map.Entry<Path, ObjectId> loose : looseFiles().entrySet()) {
            if (!wanted.contains(loose.getValue())) {
                disk.delete(loose.getKey());
            }
        }
        for (Pack pack : List.copyOf(packs())) {
            List<ObjectId> kept =
                    pack.offsets().keySet().stream().filter(wanted::contains).toList();
            if (kept.isEmpty()
                    || (2 * kept.size() < pack.offsets().size() && Files.size(pack.file()) < 4L * Pack.BYTES)) {
                Map<ObjectId, GitObject> moved = new HashMap<>();
                for (ObjectId id : kept) {
                    find(id).ifPresent(
                                    object -> moved.put(id, new GitObject(object.type(), Bytes.wrap(object.bytes()))));
                }
                packs().remove(pack);
                putAll(moved);
                pack.delete(disk);
            }
        }
    }

    /** Removes what writers that were killed left half written. Nobody else may be writing. */
    public void deleteDrafts() throws IOException {
        for (Path group : children(folder)) {
            for (Path file : children(group)) {
                if (Disk.isDraft(file)) {
                    disk.delete(file);
                }
            }
        }
    }

    /** Forgets which packs there are, as another process may have rewritten them. */
    public synchronized void refresh() {
        packs = null;
    }

    private Optional<GitObject> findLoose(ObjectId id) throws IOException {
        Path file = pathOf(id);
        return Files.isRegularFile(file) ? verified(id, () -> LooseObject.read(file)) : Optional.empty();
    }

    /** A file that cannot be opened is not known to be damaged, so that failure is passed on. */
    private static Optional<GitObject> verified(ObjectId id, IOSupplier<GitObject> copy) throws IOException {
        try {
            GitObject object = copy.get();
            return object.id().equals(id) ? Optional.of(object) : Optional.empty();
        } catch (ZipException | EOFException | NoSuchFileException e) {
            return Optional.empty();
        }
    }

    private synchronized List<Pack> packs() throws IOException {
        if (packs == null) {
            List<Pack> found = new CopyOnWriteArrayList<>();
            for (Path file : children(folder.resolve("pack"))) {
                if (file.toString().endsWith(".pack")) {
                    found.add(Pack.open(file));
                }
            }
            packs = found;
        }
        return packs;
    }

    private boolean seemsIntact(Pack pack, FileTime checked) throws IOException {
        Boolean known = trusted.get(pack.file());
        if (known == null) {
            known = Files.getLastModifiedTime(pack.file()).compareTo(checked) < 0 && pack.endsInItsName();
            trusted.put(pack.file(), known);
        }
        return known;
    }

    private Map<Path, ObjectId> looseFiles() throws IOException {
        Map<Path, ObjectId> files = new HashMap<>();
        for (Path group : children(folder)) {
            for (Path file : children(group)) {
                String name = group.getFileName().toString() + file.getFileName();
                if (ObjectId.isId(name)) {
                    files.put(file, ObjectId.fromString(name));
                }
            }
        }
        return files;
    }

    private Path pathOf(ObjectId id) {
        String name = id.name();
        return folder.resolve(name.substring(0, 2) + "/" + name.substring(2));
    }

    private static List<Path> children(Path folder) throws IOException {
        return Listing.children(folder);
    }

    private static InputStream cancellable(InputStream content, Progress progress) {
        return new ProxyInputStream(content) {
            @Override
            protected void afterRead(int count) {
                progress.checkCancelled();
            }
        };
    }
}
