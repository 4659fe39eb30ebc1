package app.turnstone.model;

import app.turnstone.assets.BundleFile;
import app.turnstone.assets.BundleLookup;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.model.shape.Simplifier;
import app.turnstone.model.shape.Texture;
import app.turnstone.unity.Bundle;
import app.turnstone.unity.Lamp;
import app.turnstone.unity.Mesh;
import app.turnstone.unity.StoredMaterial.Blend;
import app.turnstone.unity.StoredPrefab;
import app.turnstone.unity.file.BundleException;
import app.turnstone.unity.file.ObjectClass;
import app.turnstone.unity.texture.Pixels;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * An asset's prefab as a model.
 *
 * @param names the first of these that the bundle has is used
 * @param palette replaces the first material of every renderer
 * @param paint a vehicle's colour, by the path of a renderer, a colon and a material's index or "*"
 */
record PrefabRequest(
        BundleLookup.Place place,
        PrefabKind kind,
        List<String> names,
        Use use,
        ChildSwitches switches,
        Optional<BundleLookup.Place> palette,
        Map<String, Integer> paint)
        implements Request<Model> {
    /** Ten times a whole stock town. */
    private static final int MAX_TRIANGLES = 1_000_000;

    /** The layers Resource, Environment and Navmesh. */
    private static final Set<Integer> BAKED_LAYERS = Set.of(14, 19, 22);

    /** Which triangles of the prefab are wanted. */
    enum Use {
        LOOK,
        COLLIDERS,
        NAVIGATION
    }

    @Override
    public BundleFile file() {
        return place.file();
    }

    @Override
    public Model load(Bundle bundle, ModelLibrary library, Progress progress) {
        StoredPrefab prefab = stored(bundle);
        boolean fixed = keepsScale(prefab);
        Matrix4x3fc upright = upright(prefab);
        if (use != Use.LOOK) {
            Shape solid = colliders(prefab, upright);
            return new Model(solid, solid, solid, fixed);
        }
        Function<Request<Textures.Surface>, RequestResult<Textures.Surface>> surfaces =
                request -> library.load(request, progress);
        Shape fine = look(prefab, 0, upright, surfaces);
        if (fine.triangles() == 0 || !Double.isFinite(fine.box().radius())) {
            throw new Refusal("its prefab shows nothing");
        }
        boolean levels = prefab.renderers().stream()
                .anyMatch(renderer -> renderer.group().heights().size() > 1);
        Shape last = levels ? look(prefab, Integer.MAX_VALUE, upright, surfaces) : fine;
        Shape coarse = last.triangles() == 0 ? fine : last;
        Optional<Shape> distant = kind == PrefabKind.TREE
                ? Simplifier.crown(fine)
                : prefab(bundle, "Skybox")
                        .map(far -> look(far, 0, upright, surfaces))
                        .filter(far -> far.triangles() > 0);
        return new Model(
                fine,
                coarse,
                distant.orElseGet(() -> Simplifier.coarsened(coarse)),
                fixed,
                prefab.lamps().stream()
                        .map(lamp -> lamp.placed(upright))
                        .filter(Lamp::shines)
                        .toList());
    }

    StoredPrefab stored(Bundle bundle) {
        return names.stream()
                .flatMap(name -> prefab(bundle, name).stream())
                .findFirst()
                .orElseThrow(() -> Textures.lacks(place, "model"));
    }

    boolean keepsScale(StoredPrefab prefab) {
        return use != Use.NAVIGATION && kind.keepsScale(prefab.rootScale());
    }

    Matrix4x3fc upright(StoredPrefab prefab) {
        return new Matrix4x3f()
                .rotateX(kind.zUp ? (float) (-Math.PI / 2) : 0)
                .scale(keepsScale(prefab) ? prefab.rootScale() : new Vector3f(1));
    }

    private Optional<StoredPrefab> prefab(Bundle bundle, String name) {
        return Textures.find(bundle, place, name, ObjectClass.GAME_OBJECT, ".prefab")
                .map(root -> bundle.prefab(root, switches));
    }

    private Shape colliders(StoredPrefab prefab, Matrix4x3fc upright) {
        return shapeOf(
                prefab.colliders().stream()
                        .filter(collider -> !collider.trigger()
                                && (use == Use.COLLIDERS
                                        || kind == PrefabKind.OBJECT
                                        || BAKED_LAYERS.contains(collider.layer())))
                        .toList(),
                upright);
    }

    static Shape shapeOf(List<StoredPrefab.Collider> solid, Matrix4x3fc upright) {
        ShapeBuilder shape = new ShapeBuilder();
        Textures.Surface grey = new Textures.Surface(
                new Texture(new Pixels(1, 1, new int[] {0xFF808080}), Texture.Style.PLAIN), new Vector4f());
        requireFew(solid.stream().map(StoredPrefab.Collider::mesh));
        solid.forEach(collider -> collider.mesh()
                .submeshes()
                .forEach(corners ->
                        add(shape, collider.mesh(), corners, upright.mul(collider.matrix(), new Matrix4x3f()), grey)));
        return shape.build();
    }

    private Shape look(
            StoredPrefab prefab,
            int level,
            Matrix4x3fc upright,
            Function<Request<Textures.Surface>, RequestResult<Textures.Surface>> surfaces) {
        // The game switches all of an object's renderers on.
        List<StoredPrefab.Renderer> shown = prefab.renderers().stream()
                .filter(renderer -> (renderer.enabled() || kind == PrefabKind.OBJECT) && renderer.showsAt(level))
                .toList();
        requireFew(shown.stream().map(StoredPrefab.Renderer::mesh));
        Optional<Textures.Surface> first = palette.flatMap(
                material -> surfaces.apply(new Textures.NamedMaterial(material)).value());
        ShapeBuilder shape = new ShapeBuilder();
        for (StoredPrefab.Renderer renderer : shown) {
            for (int slot = 0; slot < renderer.materials().size(); slot++) {
                Integer colour = paint.getOrDefault(renderer.path() + ":" + slot, paint.get(renderer.path() + ":*"));
                Textures.Material own = new Textures.Material(
                        file(),
                        renderer.materials().get(slot),
                        colour == null ? OptionalInt.empty() : OptionalInt.of(colour));
                add(
                        shape,
                        renderer.mesh(),
                        renderer.mesh().submeshes().get(slot),
                        upright.mul(renderer.matrix(), new Matrix4x3f()),
                        slot == 0 && first.isPresent() ? first.get() : required(surfaces.apply(own)));
            }
        }
        return shape.build();
    }

    private static Textures.Surface required(RequestResult<Textures.Surface> surface) {
        return surface.value()
                .orElseThrow(() -> BundleException.damaged(
                        "a material cannot be read (" + StringUtils.substringAfter(surface.reason(), ": ") + ")"));
    }

    private static void requireFew(Stream<Mesh> meshes) {
        BundleException.limited(meshes.mapToLong(Mesh::triangles).sum(), MAX_TRIANGLES, "triangles in one model");
    }

    /** Most textures are palettes, and a triangle that lies within one colour of its texture needs none. */
    static void add(ShapeBuilder shape, Mesh mesh, int[] corners, Matrix4x3fc matrix, Textures.Surface surface) {
        Texture texture = surface.texture();
        Vector4fc tiling = surface.tiling();
        boolean mirrored = matrix.determinant() < 0;
        Vector3f[] points = {new Vector3f(), new Vector3f(), new Vector3f()};
        float[] uvs = new float[6];
        for (int at : order(mesh, corners, matrix, texture.blend())) {
            for (int corner = 0; corner < 3; corner++) {
                int vertex = corners[at + (mirrored ? 2 - corner : corner)];
                matrix.transformPosition(mesh.position(vertex, points[corner]));
                uvs[2 * corner] = mesh.uvs()[2 * vertex] * tiling.x() + tiling.z();
                uvs[2 * corner + 1] = mesh.uvs()[2 * vertex + 1] * tiling.y() + tiling.w();
            }
            OptionalInt plain = texture.blend() == Blend.TRANSLUCENT ? OptionalInt.empty() : plainColour(texture, uvs);
            if (plain.isEmpty()) {
                shape.add(points[0], points[1], points[2], texture, uvs);
            } else if (plain.getAsInt() >>> 24 != 0) {
                shape.add(points[0], points[1], points[2], plain.getAsInt());
                if (texture.style().twoSided()) {
                    shape.add(points[0], points[2], points[1], plain.getAsInt());
                }
            }
        }
    }

    /** Where each triangle starts. Leaves go from low and inside to high and outside, which from most sides is back to front. */
    private static int[] order(Mesh mesh, int[] corners, Matrix4x3fc matrix, Blend blend) {
        IntStream starts = IntStream.range(0, corners.length / 3).map(triangle -> 3 * triangle);
        return blend != Blend.CUT_OUT
                ? starts.toArray()
                : starts.boxed()
                        .sorted(Comparator.comparingDouble(at -> IntStream.range(at, at + 3)
                                .mapToObj(corner ->
                                        matrix.transformPosition(mesh.position(corners[corner], new Vector3f())))
                                .mapToDouble(point -> point.y + Math.hypot(point.x, point.z))
                                .sum()))
                        .mapToInt(at -> at)
                        .toArray();
    }

    /** Corners that lie on a texel's very edge do not count as reaching into the next. */
    private static OptionalInt plainColour(Texture texture, float[] uvs) {
        float minU = NumberUtils.min(uvs[0], uvs[2], uvs[4]);
        float maxU = NumberUtils.max(uvs[0], uvs[2], uvs[4]);
        float minV = NumberUtils.min(uvs[1], uvs[3], uvs[5]);
        float maxV = NumberUtils.max(uvs[1], uvs[3], uvs[5]);
        double slackU = (maxU - minU) / 200;
        double slackV = (maxV - minV) / 200;
        return texture.plainColour(minU + slackU, minV + slackV, maxU - slackU, maxV - slackV);
    }
}
