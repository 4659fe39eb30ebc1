package app.turnstone.render.light;

import app.turnstone.geometry.Box;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Layer;
import app.turnstone.unity.StoredMaterial.Blend;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What covers the ground and should take its shadows: the tops of roads, and low level faces of large objects, such as streets. */
final class Pavement {
    /** The highest above the ground that an object's face counts, in metres. */
    private static final double LOW = 1.4;

    private static final double LEAST_SPAN = 7;

    /** In square metres. */
    private static final double LEAST_FACE = 0.05;

    private Pavement() {}

    /** The part of a road's ribbon that lies in an area. */
    static Shape ofRoad(Shape ribbon, Box area) {
        ShapeBuilder out = new ShapeBuilder();
        ribbon.forEach(new Matrix4x3f(), (a, b, c) -> addLevel(out, List.of(a, b, c), area, corner -> true));
        return out.build();
    }

    static Shape ofObjects(List<Figure> figures, Box area, Ground ground) {
        ShapeBuilder out = new ShapeBuilder();
        Predicate<Vector3fc> low = corner -> corner.y() < ground.heightAt(corner.x(), corner.z()) + LOW;
        for (Figure figure : figures) {
            Vec3 size = figure.box().size();
            if (figure.real()
                    && figure.layer() == Layer.OBJECTS
                    && Math.max(size.x(), size.z()) > LEAST_SPAN
                    && area.intersects(figure.box())) {
                Shape whole = figure.shape(Model.Detail.FINE);
                new Shape(
                                whole.parts().stream()
                                        .filter(part -> part.blend() == Blend.OPAQUE)
                                        .toList(),
                                whole.box(),
                                0)
                        .forEach(figure.placed().matrix(), (a, b, c) -> addLevel(out, List.of(a, b, c), area, low));
            }
        }
        return out.build();
    }

    private static void addLevel(ShapeBuilder out, List<Vector3fc> triangle, Box area, Predicate<Vector3fc> low) {
        Vector3fc first = triangle.get(0);
        Vector3f normal =
                triangle.get(1).sub(first, new Vector3f()).cross(triangle.get(2).sub(first, new Vector3f()));
        if (normal.y < Math.max(2 * LEAST_FACE, 0.75 * normal.length())
                || triangle.stream().noneMatch(low)) {
            return;
        }
        List<Vector3fc> corners = clip(triangle, corner -> corner.x() - area.minX());
        corners = clip(corners, corner -> area.maxX() - corner.x());
        corners = clip(corners, corner -> corner.z() - area.minZ());
        corners = clip(corners, corner -> area.maxZ() - corner.z());
        for (int i = 2; i < corners.size(); i++) {
            out.add(corners.get(0), corners.get(i - 1), corners.get(i), 0);
        }
    }

    /** The part of a convex outline where {@code inside} is not negative. */
    private static List<Vector3fc> clip(List<Vector3fc> outline, ToDoubleFunction<Vector3fc> inside) {
        List<Vector3fc> kept = new ArrayList<>();
        for (int i = 0; i < outline.size(); i++) {
            Vector3fc from = outline.get(i);
            Vector3fc to = outline.get((i + 1) % outline.size());
            double here = inside.applyAsDouble(from);
            double there = inside.applyAsDouble(to);
            if (here >= 0) {
                kept.add(from);
            }
            if (here * there < 0) {
                kept.add(from.lerp(to, (float) (here / (here - there)), new Vector3f()));
            }
        }
        return kept;
    }
}
