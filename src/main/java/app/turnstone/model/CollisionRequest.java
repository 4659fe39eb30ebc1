package app.turnstone.model;

import app.turnstone.assets.Asset;
import app.turnstone.assets.BundleFile;
import app.turnstone.assets.Dat;
import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.model.shape.Collision;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.Shape;
import app.turnstone.unity.Bundle;
import app.turnstone.unity.StoredPrefab;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/**
 * An asset's prefab as a player meets it.
 *
 * @param blocksAtRoot the root of an object takes the layer of its type, whatever the prefab stores
 * @param movable matches the paths of the children that a player can get out of the way
 */
record CollisionRequest(PrefabRequest prefab, Optional<Boolean> blocksAtRoot, String movable, boolean kills)
        implements Request<Collision> {
    private static final Set<Integer> BLOCKING_LAYERS = Set.of(14, 15, 16, 19, 20, 21, 24, 26, 27, 28, 30);
    private static final int LADDER_LAYER = 25;

    static CollisionRequest of(PrefabRequest prefab, Asset asset) {
        Dat body = asset.body();
        Optional<Boolean> root = Optional.of(!StandIn.sizeClass(asset).equals("Small"))
                .filter(unused -> prefab.kind() == PrefabKind.OBJECT);
        return new CollisionRequest(prefab, root, movable(prefab, body), body.bool("Add_Kill_Triggers", false));
    }

    private static String movable(PrefabRequest prefab, Dat body) {
        if (prefab.kind() == PrefabKind.BUILDABLE) {
            return ".*Hinge.*";
        }
        if (prefab.switches().toggle().isPresent() && !body.has("Interactability_Remote")) {
            return "(Root|Toggle)(/.*)?";
        }
        boolean yieldsToFists = Stream.of("Rubble", "Interactability")
                .noneMatch(key -> body.has(key + "_Invulnerable") || body.integer(key + "_Blade_ID", 0) != 0);
        return prefab.switches().rubble() && yieldsToFists ? "(Sections/[^/]+/)?Alive(/.*)?" : "(?!)";
    }

    @Override
    public BundleFile file() {
        return prefab.file();
    }

    @Override
    public Collision load(Bundle bundle, ModelLibrary library, Progress progress) {
        StoredPrefab stored = prefab.stored(bundle);
        Matrix4x3fc upright = prefab.upright(stored);
        Map<Boolean, List<StoredPrefab.Collider>> blocking = stored.colliders().stream()
                .filter(this::blocks)
                .collect(Collectors.partitioningBy(collider -> collider.path().matches(movable)));
        Shape fixed = PrefabRequest.shapeOf(blocking.getOrDefault(false, List.of()), upright);
        Shape moving = PrefabRequest.shapeOf(blocking.getOrDefault(true, List.of()), upright);
        Shape lethal = PrefabRequest.shapeOf(
                stored.colliders().stream()
                        .filter(collider -> kills && collider.path().matches("(.*/)?Kill"))
                        .toList(),
                upright);
        List<StoredPrefab.Collider> ladders = stored.colliders().stream()
                .filter(collider -> collider.layer() == LADDER_LAYER)
                .toList();
        Shape extent = new Shape(
                List.of(),
                fixed.box()
                        .union(moving.box())
                        .union(lethal.box())
                        .union(PrefabRequest.shapeOf(ladders, upright).box()),
                0);
        return new Collision(
                fixed,
                moving,
                lethal,
                ladders.stream().map(ladder -> boxOf(ladder, upright)).toList(),
                stored.lamps().size(),
                new Model(extent, extent, extent, prefab.keepsScale(stored)));
    }

    private boolean blocks(StoredPrefab.Collider collider) {
        return !collider.trigger()
                && blocksAtRoot
                        .filter(unused -> collider.path().isEmpty())
                        .orElse(BLOCKING_LAYERS.contains(collider.layer()));
    }

    private static Matrix4x3fc boxOf(StoredPrefab.Collider collider, Matrix4x3fc upright) {
        Box box = PrefabRequest.shapeOf(List.of(collider), collider.matrix().invert(new Matrix4x3f()))
                .box();
        return upright.mul(collider.matrix(), new Matrix4x3f())
                .translate(box.centre().x(), box.centre().y(), box.centre().z())
                .scale(
                        box.size().x(),
                        Math.max(0.01f, box.size().y()),
                        box.size().z());
    }
}
