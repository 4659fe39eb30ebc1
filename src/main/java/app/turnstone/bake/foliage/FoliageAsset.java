package app.turnstone.bake.foliage;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.Dat;
import app.turnstone.assets.IdSpace;
import app.turnstone.level.value.Rotations;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One thing that can grow: a mesh, a tree or an object, with where and how.
 *
 * @param placed the tree or object; nothing for a mesh
 * @param density square metres for each instance
 * @param leastUp the upward part of the normal of the steepest ground that it grows on
 */
public record FoliageAsset(
        Asset asset,
        Kind kind,
        Optional<Asset> placed,
        float density,
        float minWeight,
        float maxWeight,
        float leastUp,
        float mostUp,
        float minOffset,
        float maxOffset,
        float alignment,
        Quaternionfc fixedTurn,
        Vec3 minRotation,
        Vec3 maxRotation,
        Vec3 minScale,
        Vec3 maxScale,
        float obstructionRadius) {
    /** What a bake can switch on and off, with the key that does so in a foliage volume. */
    public enum Kind {
        MESHES("FoliageInstancedMeshInfo", "Instanced_Meshes", ""),
        TREES("FoliageResourceInfo", "Resources", "Resource"),
        OBJECTS("FoliageObjectInfo", "Objects", "Object");

        final String volumeKey;

        private final String type;
        private final String link;

        Kind(String type, String volumeKey, String link) {
            this.type = type;
            this.volumeKey = volumeKey;
            this.link = link;
        }
    }

    /** A member of a collection. Its weight multiplies its number. */
    public record Element(FoliageAsset foliage, float weight) {}

    private static final String COLLECTION = "FoliageInfoCollection";

    /** A denser asset is taken for a slip of the keyboard, and baked at this. */
    private static final float DENSEST = 0.01f;

    public static boolean isFoliage(Asset asset) {
        return asset.is(COLLECTION) || Stream.of(Kind.values()).anyMatch(kind -> asset.is(kind.type));
    }

    /** Nothing for an asset of another type, or one whose tree or object is not installed. */
    public static Optional<FoliageAsset> of(Asset asset, Catalogue catalogue) {
        Dat body = asset.body();
        return Stream.of(Kind.values())
                .filter(kind -> asset.is(kind.type))
                .findFirst()
                .map(kind -> {
                    float density = body.number("Density", 0);
                    IdSpace space = kind == Kind.TREES ? IdSpace.RESOURCE : IdSpace.OBJECT;
                    return new FoliageAsset(
                            asset,
                            kind,
                            catalogue.find(body.guid(kind.link)).filter(it -> it.space() == space),
                            density > 0 ? Math.max(DENSEST, density) : Float.POSITIVE_INFINITY,
                            body.number("Min_Weight", 0),
                            body.number("Max_Weight", 0),
                            up(body.number("Max_Angle", 0)),
                            up(body.number("Min_Angle", 0)),
                            body.number("Min_Normal_Position_Offset", 0),
                            body.number("Max_Normal_Position_Offset", 0),
                            Math.max(0, Math.min(1, body.number("Normal_Rotation_Alignment", 1))),
                            new Quaternionf(Rotations.quaternion(vector(body.get("Normal_Rotation_Offset")))),
                            vector(body.get("Min_Rotation")),
                            vector(body.get("Max_Rotation")),
                            scale(body, "Min_Scale"),
                            scale(body, "Max_Scale"),
                            body.number("Obstruction_Radius", 4));
                })
                .filter(foliage -> foliage.kind == Kind.MESHES || foliage.placed.isPresent());
    }

    /** As in the game, a link to nothing or to an asset of the wrong type gives nothing. */
    public static List<Element> collection(Asset collection, Catalogue catalogue) {
        return !collection.is(COLLECTION)
                ? List.of()
                : collection.body().get("Foliage").items().stream()
                        .flatMap(item -> catalogue
                                .find(item.guid("Asset"))
                                .flatMap(asset -> of(asset, catalogue))
                                .map(foliage ->
                                        new Element(foliage, Math.max(0, Math.min(100, item.number("Weight", 1)))))
                                .stream())
                        .toList();
    }

    boolean growsAt(float weight) {
        return weight >= minWeight && weight <= maxWeight;
    }

    boolean growsOn(Vector3fc normal) {
        return normal.y() >= leastUp && normal.y() <= mostUp;
    }

    /** Moves a point of a surface along its normal. */
    Vector3f lift(Vector3f point, Vector3fc normal, RandomGenerator random) {
        return point.fma(between(minOffset, maxOffset, random), normal);
    }

    Quaternionf turn(Vector3fc normal, RandomGenerator random, Quaternionf into) {
        // The shortest turn from straight up to the normal, blended with no turn at all.
        float scale = alignment / (float) Math.sqrt(Math.max(1e-9, 2 + 2 * normal.y()));
        into.set(normal.z() * scale, 0, -normal.x() * scale, 1 - alignment + (1 + normal.y()) * scale);
        if (alignment < 1 || normal.y() < 0) {
            into.normalize();
        }
        into.mul(fixedTurn);
        float x = between(minRotation.x(), maxRotation.x(), random);
        float y = between(minRotation.y(), maxRotation.y(), random);
        float z = between(minRotation.z(), maxRotation.z(), random);
        return (x == 0 && z == 0)
                ? into.rotateY((float) Math.toRadians(y))
                : into.rotateYXZ((float) Math.toRadians(y), (float) Math.toRadians(x), (float) Math.toRadians(z));
    }

    Vector3f scale(RandomGenerator random, Vector3f into) {
        return into.set(
                between(minScale.x(), maxScale.x(), random),
                between(minScale.y(), maxScale.y(), random),
                between(minScale.z(), maxScale.z(), random));
    }

    private static float between(float low, float high, RandomGenerator random) {
        return low == high ? low : low + (high - low) * random.nextFloat();
    }

    private static float up(float degrees) {
        return (float) Math.cos(Math.toRadians(Math.max(0, Math.min(180, degrees))));
    }

    private static Vec3 scale(Dat body, String key) {
        return body.bool("Uniform_Scale", false) ? Vec3.all(body.number(key, 0)) : vector(body.get(key));
    }

    private static Vec3 vector(Dat value) {
        float[] parts = new float[3];
        String[] typed = StringUtils.split(value.text().orElse(""), "(),");
        for (int i = 0; i < parts.length; i++) {
            parts[i] = typed.length == parts.length
                    ? NumberUtils.toFloat(typed[i].strip())
                    : value.number("XYZ".substring(i, i + 1), 0);
        }
        Vec3 vector = new Vec3(parts[0], parts[1], parts[2]);
        return vector.isFinite() ? vector : Vec3.ZERO;
    }
}
