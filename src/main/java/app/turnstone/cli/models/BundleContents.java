package app.turnstone.cli.models;

import app.turnstone.unity.Bundle;
import app.turnstone.unity.Mesh;
import app.turnstone.unity.StoredPrefab;
import app.turnstone.unity.file.BundleException;
import app.turnstone.unity.file.ObjectClass;
import app.turnstone.unity.file.ObjectRef;
import app.turnstone.unity.file.SerializedFile;
import app.turnstone.unity.texture.Pixels;
import app.turnstone.unity.texture.StoredTexture;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.joml.Matrix4x3f;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** What {@code bundle} says of a file; its components are the keys of the JSON. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record BundleContents(
        String file,
        String unity,
        String container,
        int serialized,
        int objects,
        int entries,
        List<PrefabFacts> prefabs,
        List<TextureFacts> textures,
        @Nullable List<MeshFacts> meshes,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> problems) {
    /** Larger pictures are averaged down to this first, which keeps their mean. */
    static final int MAX_SIDE = 4096;

    /** The prefabs that the game loads for drawing, which are listed even where they show nothing. */
    private static final Set<String> DRAWN = Set.of(
            "object",
            "editor",
            "resource",
            "resource_old",
            "barricade",
            "structure",
            "vehicle",
            "item",
            "animal_client",
            "stump",
            "skybox");

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record PrefabFacts(
            String path,
            int triangles,
            @Nullable List<Double> bounds,
            @Nullable Double area,
            @Nullable List<Double> uv,
            @Nullable List<@Nullable MaterialFacts> materials,
            @Nullable Integer skinned,
            @Nullable List<Long> builtin,
            @Nullable List<Double> rootScale) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record MaterialFacts(
            String name,
            String shader,
            List<Double> color,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            String texture,

            @Nullable Integer mode,
            @Nullable List<Double> tiling) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record TextureFacts(
            String name,
            String id,
            List<Integer> size,
            String format,
            @Nullable String path,
            @Nullable List<Double> mean,
            @Nullable List<Double> top) {}

    record MeshFacts(
            String name, String id, int triangles, @Nullable List<Double> bounds) {}

    /** An object that cannot be read is left out, and named among the problems. */
    static BundleContents of(String name, Bundle bundle) {
        SerializedFile file = bundle.file();
        List<String> problems = new ArrayList<>();
        List<PrefabFacts> prefabs = each(
                bundle.entries().stream()
                        .filter(entry -> entry.kind() == ObjectClass.GAME_OBJECT)
                        .filter(entry -> entry.path().endsWith(".prefab") || DRAWN.contains(entry.name()))
                        .toList(),
                Bundle.Entry::path,
                entry -> prefab(bundle, entry),
                problems);
        Map<ObjectRef, String> paths = bundle.entries().stream()
                .collect(Collectors.toMap(Bundle.Entry::object, Bundle.Entry::path, (first, later) -> first));
        List<TextureFacts> textures = each(
                file.all(ObjectClass.TEXTURE),
                texture -> paths.getOrDefault(texture, "texture " + texture.id()),
                texture -> bundle.texture(texture).map(stored -> texture(stored, texture, paths.get(texture))),
                problems);
        List<MeshFacts> meshes = each(
                prefabs.isEmpty() ? file.all(ObjectClass.MESH) : List.of(),
                mesh -> "mesh " + mesh.id(),
                mesh -> Optional.of(mesh(bundle.mesh(mesh), mesh)),
                problems);
        return new BundleContents(
                name,
                file.container().unityVersion(),
                file.container().kind(),
                file.version(),
                file.objectCount(),
                bundle.entries().size(),
                prefabs,
                textures,
                meshes.isEmpty() ? null : meshes,
                problems);
    }

    private static <K, T> List<T> each(
            List<K> objects, Function<K, String> label, Function<K, Optional<T>> read, List<String> problems) {
        List<T> facts = new ArrayList<>();
        for (K object : objects) {
            try {
                read.apply(object).ifPresent(facts::add);
            } catch (BundleException e) {
                problems.add(label.apply(object) + " is " + e.getMessage());
            }
        }
        return facts;
    }

    private static Optional<PrefabFacts> prefab(Bundle bundle, Bundle.Entry entry) {
        if (!bundle.isRoot(entry.object())) {
            return Optional.empty();
        }
        StoredPrefab prefab = bundle.prefab(
                entry.object(),
                entry.name().equals("object") ? BundleContents::isOnWhenIntact : StoredPrefab.Switches.AS_STORED);
        TriangleTotals totals = new TriangleTotals();
        Set<ObjectRef> materials = new LinkedHashSet<>();
        Set<Long> builtIn = new TreeSet<>();
        int skinned = 0;
        for (StoredPrefab.Renderer part : prefab.renderers()) {
            if (!part.enabled() || !part.showsAt(0)) {
                continue;
            }
            if (part.builtIn() != 0) {
                builtIn.add(part.builtIn());
                continue;
            }
            for (int slot = 0; slot < part.materials().size(); slot++) {
                int[] corners = part.mesh().submeshes().get(slot);
                totals.add(part.mesh(), corners, part.matrix());
                skinned += part.skinned() ? corners.length / 3 : 0;
                materials.add(part.materials().get(slot));
            }
        }
        boolean empty = totals.triangles() == 0;
        if (empty && builtIn.isEmpty() && !DRAWN.contains(entry.name())) {
            return Optional.empty();
        }
        List<@Nullable MaterialFacts> used = new ArrayList<>();
        materials.stream().map(slot -> material(bundle, slot)).forEach(facts -> used.add(facts.orElse(null)));
        Vector3fc scale = prefab.rootScale();
        return Optional.of(new PrefabFacts(
                entry.path(),
                totals.triangles(),
                empty ? null : rounded(3, totals.bounds()),
                empty ? null : rounded(6, totals.area()).get(0),
                empty ? null : rounded(3, totals.meanUv()),
                empty ? null : used,
                skinned == 0 ? null : skinned,
                builtIn.isEmpty() ? null : List.copyOf(builtIn),
                unless(rounded(3, scale.x(), scale.y(), scale.z()), List.of(1.0, 1.0, 1.0))));
    }

    private static boolean isOnWhenIntact(String path, boolean stored) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return name.equals("Alive") || (stored && !name.equals("Dead"));
    }

    private static Optional<MaterialFacts> material(Bundle bundle, ObjectRef slot) {
        return bundle.material(slot)
                .map(material -> new MaterialFacts(
                        material.name(),
                        material.shader(),
                        rounded(material.colour()),
                        bundle.texture(material.texture())
                                .map(StoredTexture::name)
                                .orElse(null),
                        material.mode().isPresent() ? material.mode().getAsInt() : null,
                        unless(rounded(material.tiling()), List.of(1.0, 1.0, 0.0, 0.0))));
    }

    private static TextureFacts texture(StoredTexture stored, ObjectRef pointer, @Nullable String path) {
        Pixels pixels = stored.hasPixels() ? stored.decode(MAX_SIDE) : null;
        return new TextureFacts(
                stored.name(),
                Long.toString(pointer.id()),
                List.of(stored.width(), stored.height()),
                stored.formatName(),
                path,
                pixels == null ? null : rounded(1, pixels.mean(pixels.height())),
                pixels == null ? null : rounded(1, pixels.mean(Math.max(1, pixels.height() / 2))));
    }

    private static MeshFacts mesh(Mesh mesh, ObjectRef pointer) {
        TriangleTotals totals = new TriangleTotals();
        mesh.submeshes().forEach(corners -> totals.add(mesh, corners, new Matrix4x3f()));
        return new MeshFacts(
                mesh.name(),
                Long.toString(pointer.id()),
                totals.triangles(),
                totals.triangles() == 0 ? null : rounded(3, totals.bounds()));
    }

    private static @Nullable List<Double> unless(List<Double> values, List<Double> usual) {
        return values.equals(usual) ? null : values;
    }

    private static List<Double> rounded(Vector4fc values) {
        return rounded(3, values.x(), values.y(), values.z(), values.w());
    }

    private static List<Double> rounded(int decimals, double... values) {
        double scale = Math.pow(10, decimals);
        return Arrays.stream(values)
                .mapToObj(value -> Math.round(value * scale) / scale)
                .toList();
    }
}
