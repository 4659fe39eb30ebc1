package app.turnstone.bake.foliage;

import app.turnstone.bake.foliage.FoliageAsset.Kind;
import app.turnstone.base.Guid;
import app.turnstone.format.foliage.Instances;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.things.AssetRef;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.joml.Matrix4x3f;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What a bake or a brush has grown, and is about to put into the level. For one thread. */
final class Growth {

    final Map<Guid, Instances.Builder> meshes = new HashMap<>();
    final List<Thing> things = new ArrayList<>();

    private final boolean baked;
    private final Quaternionf turn = new Quaternionf();
    private final Vector3f scale = new Vector3f();
    private final Matrix4x3f matrix = new Matrix4x3f();

    /** Instances come in runs of one mesh. */
    private @Nullable FoliageAsset last;

    private Instances.@Nullable Builder builder;

    Growth(boolean baked) {
        this.baked = baked;
    }

    /** Whether a bake placed this tree or object, and so the next one removes it. */
    static boolean isBaked(Level level, Thing thing) {
        return thing.kind() == ThingKind.TREE
                ? level.get(LevelFile.TREES).rows().get(thing.id().row()).generated()
                : origin(level, thing) == LevelObject.BAKED;
    }

    static int origin(Level level, Thing thing) {
        return thing.kind() == ThingKind.OBJECT
                ? level.get(LevelFile.OBJECTS).rows().get(thing.id().row()).origin()
                : 0;
    }

    void add(FoliageAsset foliage, Vector3fc at, Vector3fc normal, RandomGenerator random) {
        foliage.turn(normal, random, turn);
        foliage.scale(random, scale);
        if (foliage.kind() == Kind.MESHES) {
            if (builder == null || foliage != last) {
                last = foliage;
                builder = meshes.computeIfAbsent(foliage.asset().guid(), unused -> new Instances.Builder());
            }
            builder.add(matrix.translationRotateScale(at, turn, scale), baked);
            return;
        }
        Vec3 position = new Vec3(at.x(), at.y(), at.z());
        Vec3 size = new Vec3(scale.x, scale.y, scale.z);
        Thing thing = NewThings.grown(AssetRef.of(foliage.placed().orElseThrow()), baked);
        if (foliage.kind() == Kind.OBJECTS) {
            things.add(thing.withPose(Pose.ofZUp(position, new Quaterniond(turn), size)));
        } else if (foliage.asset().body().bool("Legacy_Rotation_and_Scale", true)) {
            things.add(thing.movedTo(position));
        } else {
            things.add(thing.withPose(new Pose(position, new Quaterniond(turn), size)));
        }
    }
}
