package app.turnstone.render.figure;

import app.turnstone.base.Colours;
import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.model.shape.Texture;
import app.turnstone.render.raster.Lens;
import app.turnstone.render.raster.Raster;
import app.turnstone.unity.StoredMaterial.Blend;
import app.turnstone.unity.texture.Pixels;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Distant trees as flat pictures of themselves, which face the camera. For one thread. */
public final class TreeCards {
    private static final int SIDE = 256;

    /** There is a picture for every so many degrees that the camera looks down. */
    private static final int PITCH_STEP = 28;

    /** Factors on the leaves on top, and on those under others. */
    private static final double LIT = 1.12;

    private static final double SHADED = 0.84;

    private record Card(Texture picture, double width, double height) {}

    private final Map<Model, Map<Integer, Card>> cards = new WeakHashMap<>();

    /** Whether it is an upright tree with leaves. */
    public static boolean suits(Figure figure) {
        return figure.real()
                && figure.layer() == Layer.TREES
                && figure.placed()
                                .matrix()
                                .transformDirection(new Vector3f(0, 1, 0))
                                .normalize()
                                .y
                        > 0.9
                && figure.shape(Model.Detail.FINE).parts().stream().anyMatch(part -> part.blend() == Blend.CUT_OUT);
    }

    /** In the world, with the farthest first, since the soft edge of one hides what is drawn after it. */
    public Shape facing(List<Figure> trees, Vector3dc eye) {
        ShapeBuilder shape = new ShapeBuilder();
        trees.stream()
                .sorted(Comparator.comparingDouble(
                        tree -> -tree.box().centre().toVector().distance(eye)))
                .forEach(tree -> add(shape, tree.placed(), eye));
        return shape.build();
    }

    private void add(ShapeBuilder shape, PlacedModel tree, Vector3dc eye) {
        Vector3d middle = new Matrix4x3d(tree.matrix())
                .transformPosition(tree.model().box().centre().toVector());
        Vector3d sight = middle.sub(eye, new Vector3d());
        double yaw = Math.atan2(sight.x, sight.z);
        int pitch = PITCH_STEP
                * (int) Math.max(
                        0, Math.round(Math.toDegrees(Math.atan2(-sight.y, Math.hypot(sight.x, sight.z))) / PITCH_STEP));
        Card card = cards.computeIfAbsent(tree.model(), model -> new HashMap<>())
                .computeIfAbsent(pitch, key -> draw(tree.model(), Math.toRadians(key)));
        Vector3f scale = tree.matrix().getScale(new Vector3f());
        // Half are mirrored, or a wood would be one tree over and over.
        double half = Math.copySign(card.width * scale.x / 2, tree.matrix().m00());
        Vec3 right = Vec3.of(new Vector3d(half, 0, 0).rotateY(yaw));
        Vec3 up = Vec3.of(new Vector3d(0, card.height * scale.y / 2, 0)
                .rotateX(Math.toRadians(pitch))
                .rotateY(yaw));
        Vec3 foot = Vec3.of(middle).minus(up);
        Vec3 top = Vec3.of(middle).plus(up);
        shape.quad(
                foot.minus(right),
                top.minus(right),
                top.plus(right),
                foot.plus(right),
                card.picture,
                0,
                0,
                0,
                1,
                1,
                1,
                1,
                0);
    }

    private static Card draw(Model model, double pitch) {
        // The margin keeps opposite edges from blending, as textures repeat.
        Box box = model.box().grown(model.box().radius() / 25);
        Lens sun = Lens.around(box, new Vector3d(0.3, -1, 0.2).normalize(), SIDE / 2);
        Raster above = new Raster(sun, SIDE / 2, SIDE / 2);
        Raster seen = new Raster(Lens.around(box, new Vector3d(0, 0, 1).rotateX(pitch), SIDE), SIDE, SIDE);
        Stream.of(above, seen).forEach(raster -> raster.draw(model.shape(Model.Detail.FINE), new Matrix4x3f()));
        Vector3d point = new Vector3d();
        Pixels pixels = seen.shade((x, y) -> {
            if (!seen.hasShape(x, y)) {
                return 0;
            }
            sun.project(seen.point(x, y, point));
            boolean under = above.nearness((int) point.x & (SIDE / 2 - 1), (int) point.y & (SIDE / 2 - 1))
                    > point.z + box.radius() / 12;
            return Colours.OPAQUE | Colours.times(seen.colour(x, y), under ? SHADED : LIT);
        });
        Vec3 size = box.size();
        return new Card(
                new Texture(pixels, new Texture.Style(Blend.TRANSLUCENT, true, true, true, true)),
                size.x(),
                size.y() * Math.cos(pitch) + size.z() * Math.sin(pitch));
    }
}
