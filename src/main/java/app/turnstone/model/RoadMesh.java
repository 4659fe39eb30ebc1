package app.turnstone.model;

import app.turnstone.base.Colours;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.ShapeBuilder;
import java.util.List;
import java.util.Optional;

/** The ribbon of a road, with its side slopes and the ramps at its ends. */
public final class RoadMesh {
    private static final int CONCRETE = 0x55575A;
    private static final int GRAVEL = 0x9C8A69;
    private static final int PAINT = 0xD9D2B0;

    private final ShapeBuilder mesh = new ShapeBuilder();
    private final RoadCurve road;
    private final Optional<ModelSource.RoadSurface> surface;

    private RoadMesh(RoadCurve road, Optional<ModelSource.RoadSurface> surface) {
        this.road = road;
        this.surface = surface.filter(found -> Math.abs(found.repeat()) > 0.01);
    }

    /** In its texture, or without one in plain colours. */
    public static Shape of(RoadCurve road, Level level, ModelSource models) {
        return new RoadMesh(road, models.road(level, road.road())).build();
    }

    private Shape build() {
        List<RoadCurve.Section> sections = road.sections();
        double top = road.halfWidth();
        double foot = top + 2 * road.halfDepth();
        double[] across = {-foot, -top, top, foot};
        double[] up = {-road.halfDepth(), road.halfDepth(), road.halfDepth(), -road.halfDepth()};
        // A section's side points left. Each slope keeps its edge's colour, taken from just inside the texture.
        float inset =
                surface.map(found -> 0.5f / found.texture().pixels().width()).orElse(0f);
        float[] u = {1 - inset, 1 - inset, inset, inset};
        double along = 0;
        for (int i = 0; i + 1 < sections.size(); i++) {
            RoadCurve.Section from = sections.get(i);
            RoadCurve.Section to = sections.get(i + 1);
            double length = to.centre().minus(from.centre()).length();
            for (int strip = 0; strip < 3; strip++) {
                quad(
                        List.of(
                                from.at(across[strip], up[strip]),
                                from.at(across[strip + 1], up[strip + 1]),
                                to.at(across[strip + 1], up[strip + 1]),
                                to.at(across[strip], up[strip])),
                        u[strip],
                        u[strip + 1],
                        along,
                        length);
            }
            along += length;
            if (surface.isEmpty() && road.concrete() && top >= 4 && i % 2 == 0) {
                double paint = road.halfDepth() + 0.06;
                mesh.quad(from.at(-0.2, paint), from.at(0.2, paint), to.at(0.2, paint), to.at(-0.2, paint), PAINT);
            }
        }
        if (!road.road().loop() && !sections.isEmpty()) {
            ramp(sections.get(0), -1, u[2], 0);
            ramp(sections.get(sections.size() - 1), 1, u[1], along);
        }
        return mesh.build();
    }

    private void ramp(RoadCurve.Section end, int way, float firstU, double along) {
        Vec3 out = Vec3.of(end.normal().toVector().cross(end.side().toVector())).times(way * 4 * road.halfDepth());
        double half = way * road.halfWidth();
        quad(
                List.of(
                        end.at(-half, road.halfDepth()),
                        end.at(half, road.halfDepth()),
                        end.at(half, -road.halfDepth()).plus(out),
                        end.at(-half, -road.halfDepth()).plus(out)),
                firstU,
                1 - firstU,
                along,
                way * out.length());
    }

    private void quad(List<Vec3> corners, float firstU, float secondU, double along, double length) {
        if (surface.isEmpty()) {
            mesh.quad(
                    corners.get(0),
                    corners.get(1),
                    corners.get(2),
                    corners.get(3),
                    Colours.times(road.concrete() ? CONCRETE : GRAVEL, firstU == secondU ? 1.25 : 1));
            return;
        }
        float from = (float) (along / surface.get().repeat() % 1);
        float to = from + (float) (length / surface.get().repeat());
        mesh.quad(
                corners.get(0),
                corners.get(1),
                corners.get(2),
                corners.get(3),
                surface.get().texture(),
                firstU,
                from,
                secondU,
                from,
                secondU,
                to,
                firstU,
                to);
    }
}
