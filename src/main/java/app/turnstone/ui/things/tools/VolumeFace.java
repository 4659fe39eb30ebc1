package app.turnstone.ui.things.tools;

import app.turnstone.geometry.Ray;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.viewport.scene.Viewport;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import org.joml.Vector3d;

/**
 * One face of a box volume or a navigation area, which can be dragged while the opposite one stays.
 *
 * @param way 1 for the face on the positive side of its own axis, and -1 for the other
 */
record VolumeFace(Thing thing, int axis, int way) {
    private static final double THINNEST = 0.1;

    /** Those that can be dragged in a view. None unless the selection is one such thing. */
    static List<VolumeFace> of(List<Thing> selected, Viewport view) {
        Thing thing = selected.size() == 1 ? selected.get(0) : null;
        if (thing == null
                || !thing.kind().has(ThingKind.Trait.SIZED_IN_METRES)
                || thing.item()
                        .filter(item -> item.form() == Volume.Form.SPHERE)
                        .isPresent()) {
            return List.of();
        }
        return IntStream.range(0, 6)
                .mapToObj(i -> new VolumeFace(thing, i / 2, i % 2 * 2 - 1))
                .filter(face -> face.axis != 1 || thing.kind() == ThingKind.VOLUME)
                .filter(face -> !view.isFlat() || Math.abs(face.outward().y) < 0.95)
                .toList();
    }

    Vec3 middle() {
        return thing.position().plus(Vec3.of(outward().mul(size() / 2)));
    }

    /** The thing with this face dragged from one line of sight to another. Its size snaps to the step. */
    Optional<Thing> dragged(Ray from, Ray to, double step) {
        double wanted = GizmoDrag.round(size() + to.along(middle(), outward()) - from.along(middle(), outward()), step);
        if (!(Math.abs(wanted) < Things.MAX_COORDINATE)) {
            return Optional.empty();
        }
        Vector3d scale = thing.pose().scale().toVector();
        Thing sized = thing.withPose(thing.pose()
                .withScale(
                        Vec3.of(scale.setComponent(axis, Math.copySign(Math.max(THINNEST, wanted), scale.get(axis))))));
        // It may have limited its own size.
        return Optional.of(sized.movedTo(thing.position()
                .plus(Vec3.of(outward().mul((new VolumeFace(sized, axis, way).size() - size()) / 2)))));
    }

    double size() {
        return Math.abs(thing.pose().scale().toVector().get(axis));
    }

    private Vector3d outward() {
        return thing.pose().rotation().transform(new Vector3d().setComponent(axis, way));
    }

    void paint(WorldCanvas canvas) {
        canvas.dot(middle(), 5.5, Color.WHITE);
        canvas.dot(middle(), 3, WorldCanvas.colour(Gizmo.Handle.values()[axis].colour));
    }
}
