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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** Distant trees as flat pictures of themselves, which face the camera. For one thread. */
public final class TreeCards {
    private static final int SIDE = 256;

    /** There is a picture for every so many degrees that the camera looks down. */
    private static final int PITCH_STEP = 28;

    /** Factors on the leaves on top, and on those under others. */
    private static final double LIT = 1.12;

    private static final double SHADED = 0.84;

    /** From so many times its height away, a tree is small enough for the sheet. */
    private static final double SMALL = 11;

    /** It has a large picture of its own, and a small one at a place on a sheet. */
    private record Card(Model own, CardSheet sheet, Vector4fc place, double pitch, double width, double height) {}

    /**
     * The cards of some trees, in the world. The soft edge of one hides what is drawn after it, so draw the farthest first.
     *
     * @param small all the far ones, in that order
     */
    public record Facing(List<PlacedModel> large, Shape small) {}

    private CardSheet sheet = new CardSheet();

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

    public Facing facing(List<Figure> trees, Vector3dc eye) {
        ToDoubleFunction<Figure> distance =
                tree -> tree.box().centre().toVector().distance(eye);
        // The sheet gets all its pictures before any is used, or each would make another texture.
        List<Map.Entry<Figure, Card>> standing = trees.stream()
                .sorted(Comparator.comparingDouble(distance).reversed())
                .map(tree -> Map.entry(tree, card(tree.placed(), eye)))
                .toList();
        List<PlacedModel> large = new ArrayList<>();
        ShapeBuilder small = new ShapeBuilder();
        for (Map.Entry<Figure, Card> each : standing) {
            Figure tree = each.getKey();
            Card card = each.getValue();
            Matrix4x3f matrix = turned(tree.placed(), card, eye);
            if (distance.applyAsDouble(tree) > SMALL * tree.box().size().y()) {
                small.add(square(card.sheet.texture(), card.place), matrix);
            } else {
                large.add(new PlacedModel(card.own, matrix, tree.box()));
            }
        }
        return new Facing(large, small.build());
    }

    private Card card(PlacedModel tree, Vector3dc eye) {
        Vector3d sight = tree.box().centre().toVector().sub(eye);
        double pitch = Math.toDegrees(Math.atan2(-sight.y, Math.hypot(sight.x, sight.z)));
        return cards.computeIfAbsent(tree.model(), model -> new HashMap<>())
                .computeIfAbsent(
                        (int) Math.max(0, Math.round(pitch / PITCH_STEP)),
                        steps -> draw(tree.model(), Math.toRadians(steps * PITCH_STEP)));
    }

    /** What puts the {@link #square} in a tree's place. */
    private static Matrix4x3f turned(PlacedModel tree, Card card, Vector3dc eye) {
        Vec3 middle = Vec3.of(new Matrix4x3d(tree.matrix())
                .transformPosition(tree.model().box().centre().toVector()));
        Vector3f scale = tree.matrix().getScale(new Vector3f());
        return new Matrix4x3f()
                .translate(middle.x(), middle.y(), middle.z())
                .rotateY((float) Math.atan2(middle.x() - eye.x(), middle.z() - eye.z()))
                .rotateX((float) card.pitch)
                // Half are mirrored, or a wood would be one tree over and over.
                .scale(
                        (float) Math.copySign(
                                card.width * scale.x, tree.matrix().m00()),
                        (float) (card.height * scale.y),
                        1);
    }

    /** Upright, a metre wide and around the origin, with this part of a picture. */
    private static Shape square(Texture picture, Vector4fc at) {
        ShapeBuilder shape = new ShapeBuilder();
        shape.quad(
                Vec3.of(-0.5, -0.5, 0),
                Vec3.of(-0.5, 0.5, 0),
                Vec3.of(0.5, 0.5, 0),
                Vec3.of(0.5, -0.5, 0),
                picture,
                at.x(),
                at.y(),
                at.x(),
                at.w(),
                at.z(),
                at.w(),
                at.z(),
                at.y());
        return shape.build();
    }

    private Card draw(Model model, double pitch) {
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
        sheet = sheet.isFull() ? new CardSheet() : sheet;
        return new Card(
                Model.of(square(new Texture(pixels, CardSheet.STYLE), new Vector4f(0, 0, 1, 1))),
                sheet,
                sheet.add(pixels),
                pitch,
                size.x(),
                size.y() * Math.cos(pitch) + size.z() * Math.sin(pitch));
    }
}
