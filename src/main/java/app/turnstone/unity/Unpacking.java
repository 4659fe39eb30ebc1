package app.turnstone.unity;

import app.turnstone.base.Progress;
import app.turnstone.unity.file.BundleException;
import app.turnstone.unity.file.Container;
import app.turnstone.unity.file.ObjectClass;
import app.turnstone.unity.file.ObjectRef;
import app.turnstone.unity.file.Range;
import app.turnstone.unity.file.RangeFile;
import app.turnstone.unity.file.SerializedFile;
import app.turnstone.unity.file.Storage;
import app.turnstone.unity.file.Unpacker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.io.FileUtils;

/**
 * Makes a bundle readable in any order. A large one is one compressed stream that cannot be entered in the middle and
 * fits no heap, so one pass copies its objects to a file, works out from them which streamed data matters, and goes on
 * to copy just that.
 *
 * @param textures chooses those whose pixels will be asked for; the vertices of every mesh are kept
 * @param maxSide the size that they will be asked for in
 */
public record Unpacking(Function<Bundle, Collection<ObjectRef>> textures, int maxSide) {
    /** Up to so many unpacked bytes, a bundle is simply held in memory. */
    private static final int SMALL = 32 << 20;

    public static boolean fitsInMemory(Container container) {
        return container.unpackedSize() <= SMALL;
    }

    /** Every texture, at up to this size. */
    public static Unpacking everything(int maxSide) {
        return new Unpacking(bundle -> bundle.file().all(ObjectClass.TEXTURE), maxSide);
    }

    /** The colour textures of everything that a renderer uses, and of the listed materials and pictures that are wanted. */
    public static Unpacking drawn(Predicate<String> wantedPath, int maxSide) {
        return new Unpacking(
                bundle -> {
                    Set<ObjectRef> used = new HashSet<>();
                    bundle.entries().stream()
                            .filter(entry -> wantedPath.test(entry.path()))
                            .forEach(entry -> used.add(entry.object()));
                    for (ObjectClass kind : List.of(ObjectClass.MESH_RENDERER, ObjectClass.SKINNED_RENDERER)) {
                        eachReadable(
                                bundle.file().all(kind),
                                renderer -> bundle.file()
                                        .get(renderer, kind)
                                        .items("m_Materials")
                                        .forEach(material -> used.add(material.pointer())));
                    }
                    eachReadable(
                            List.copyOf(used),
                            object -> bundle.material(object).ifPresent(material -> used.add(material.texture())));
                    return used;
                },
                maxSide);
    }

    /** Opens a bundle without leaving anything behind: in memory, or in a temporary file that closing it deletes. */
    public Bundle open(Container container, String title, Progress progress) throws IOException {
        if (fitsInMemory(container)) {
            return new Bundle(container, Storage.inMemory(container, progress));
        }
        Path temporary = Files.createTempFile("turnstone-bundle", null);
        try {
            write(container, temporary, title, progress);
            return new Bundle(container, RangeFile.openTemporary(temporary));
        } catch (IOException | RuntimeException e) {
            FileUtils.deleteQuietly(temporary.toFile());
            throw e;
        }
    }

    /** Fills an empty file, which {@link RangeFile#open} can then give to a {@link Bundle} as its storage. */
    public void write(Container container, Path target, String title, Progress progress) throws IOException {
        try (RangeFile file = RangeFile.create(target);
                Unpacker unpacker = new Unpacker(container, title, progress)) {
            file.append(List.of(container.serialized()), unpacker);
            file.append(streamed(new Bundle(container, file), progress), unpacker);
            file.finish();
        }
    }

    private List<Range> streamed(Bundle bundle, Progress progress) {
        SerializedFile file = bundle.file();
        List<Range> ranges = new ArrayList<>();
        eachReadable(file.all(ObjectClass.MESH), mesh -> {
            progress.checkCancelled();
            file.streamed(file.get(mesh, ObjectClass.MESH)).ifPresent(ranges::add);
        });
        eachReadable(textures.apply(bundle), texture -> {
            progress.checkCancelled();
            bundle.texture(texture).flatMap(stored -> stored.streamed(maxSide)).ifPresent(ranges::add);
        });
        return ranges;
    }

    private static void eachReadable(Collection<ObjectRef> objects, Consumer<ObjectRef> action) {
        for (ObjectRef object : objects) {
            try {
                action.accept(object);
            } catch (BundleException e) {
                // Whoever asks for this object meets the same fault, and reports it.
            }
        }
    }
}
