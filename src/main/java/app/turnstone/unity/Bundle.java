package app.turnstone.unity;

import app.turnstone.unity.file.Container;
import app.turnstone.unity.file.ObjectClass;
import app.turnstone.unity.file.ObjectRef;
import app.turnstone.unity.file.SerializedFile;
import app.turnstone.unity.file.Storage;
import app.turnstone.unity.texture.StoredTexture;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An open bundle: its list of contents, and the prefabs, materials and textures in it. Safe on any thread. Each method
 * throws a {@link BundleException} where what it reads is damaged, which leaves the rest of the bundle readable.
 */
public final class Bundle implements AutoCloseable {
    /** One row of the list of contents. A path is in lower case, and may have several rows. */
    public record Entry(String path, ObjectRef object, ObjectClass kind) {
        /** The last part of the path, without its extension. */
        public String name() {
            String last = path.substring(path.lastIndexOf('/') + 1);
            return last.contains(".") ? last.substring(0, last.lastIndexOf('.')) : last;
        }
    }

    private final SerializedFile file;
    private final List<Entry> entries;
    private final Map<String, List<Entry>> byPath;
    private final Map<ObjectRef, StoredMaterial.Shader> shaders = new ConcurrentHashMap<>();

    /** Closing the bundle closes the storage. */
    public Bundle(Container container, Storage storage) {
        file = new SerializedFile(container, storage);
        entries = file.all(ObjectClass.ASSET_BUNDLE).stream()
                .limit(1)
                .flatMap(contents -> file.get(contents, ObjectClass.ASSET_BUNDLE).items("m_Container").stream())
                .map(pair -> {
                    ObjectRef object = pair.get("second").pointer("asset");
                    return new Entry(pair.text("first").toLowerCase(Locale.ROOT), object, file.classOf(object));
                })
                .toList();
        byPath = entries.stream().collect(Collectors.groupingBy(Entry::path));
    }

    public SerializedFile file() {
        return file;
    }

    /** In the stored order, which is by path. */
    public List<Entry> entries() {
        return entries;
    }

    public Optional<ObjectRef> byPath(String path, ObjectClass kind) {
        return first(byPath.getOrDefault(path.toLowerCase(Locale.ROOT), List.of()).stream(), kind);
    }

    public Optional<ObjectRef> byName(String name, ObjectClass kind) {
        return first(entries.stream().filter(entry -> entry.name().equalsIgnoreCase(name)), kind);
    }

    /** A model file lists its inner GameObjects too, so one that is a root comes before them. */
    private Optional<ObjectRef> first(Stream<Entry> candidates, ObjectClass kind) {
        List<ObjectRef> found = candidates
                .filter(entry -> entry.kind == kind)
                .map(Entry::object)
                .toList();
        return found.stream()
                .filter(object -> kind != ObjectClass.GAME_OBJECT || isRoot(object))
                .findFirst()
                .or(() -> found.stream().findFirst());
    }

    /** Whether a GameObject has no parent. */
    public boolean isRoot(ObjectRef object) {
        return file.get(PrefabReader.transform(file, object), ObjectClass.TRANSFORM)
                        .pointer("m_Father")
                        .id()
                == 0;
    }

    public StoredPrefab prefab(ObjectRef root, StoredPrefab.Switches switches) {
        return PrefabReader.read(file, root, switches);
    }

    public Mesh mesh(ObjectRef mesh) {
        return MeshReader.read(file, file.get(mesh, ObjectClass.MESH));
    }

    /** Nothing for an empty slot, and for Unity's built-in materials. */
    public Optional<StoredMaterial> material(ObjectRef material) {
        return file.find(material, ObjectClass.MATERIAL)
                .map(fields -> StoredMaterial.read(
                        fields,
                        shader -> shaders.computeIfAbsent(shader, key -> StoredMaterial.Shader.read(file, key))));
    }

    public Optional<StoredTexture> texture(ObjectRef texture) {
        return file.classOf(texture) == ObjectClass.TEXTURE
                ? Optional.of(new StoredTexture(file, texture))
                : Optional.empty();
    }

    @Override
    public void close() {
        file.storage().close();
    }
}
