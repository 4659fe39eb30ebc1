package app.turnstone.render;

import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.value.Vec3;
import java.util.List;

/** The ribbon of a road, with its side slopes and the ramps at its ends. */
public final class RoadMesh {
    private static final int CONCRETE = 0x55575A;
    private static final int GRAVEL = 0x9C8A69;
    private static final int PAINT = 0xD9D2B0;

    private RoadMesh() {}

    public static int colour(RoadCurve road) {
        return road.concrete() ? CONCRETE : GRAVEL;
    }

    public static Triangles of(RoadCurve road) {
        Triangles mesh = new Triangles();
        List<RoadCurve.Section> sections = road.sections();
        double top = road.halfWidth();
        double foot = top + 2 * road.halfDepth();
        double[] across = {-foot, -top, top, foot};
        double[] up = {-road.halfDepth(), road.halfDepth(), road.halfDepth(), -road.halfDepth()};
        for (int i = 0; i + 1 < sections.size(); i++) {
            RoadCurve.Section from = sections.get(i);
            RoadCurve.Section to = sections.get(i + 1);
            for (int strip = 0; strip < 3; strip++) {
                mesh.quad(
                        from.at(across[strip], up[strip]),
                        from.at(across[strip + 1], up[strip + 1]),
                        to.at(across[strip + 1], up[strip + 1]),
                        to.at(across[strip], up[strip]),
                        strip == 1 ? colour(road) : Colours.times(colour(road), 1.25));
            }
            if (road.concrete() && top >= 4 && i % 2 == 0) {
                double paint = road.halfDepth() + 0.06;
                mesh.quad(from.at(-0.2, paint), from.at(0.2, paint), to.at(0.2, paint), to.at(-0.2, paint), PAINT);
            }
        }
        if (!road.road().loop() && !sections.isEmpty()) {
            ramp(mesh, road, sections.get(0), -1);
            ramp(mesh, road, sections.get(sections.size() - 1), 1);
        }
        return mesh;
    }

    private static void ramp(Triangles mesh, RoadCurve road, RoadCurve.Section end, int way) {
        Vec3 out = Vec3.of(end.normal().toVector().cross(end.side().toVector())).times(way * 4 * road.halfDepth());
        double half = way * road.halfWidth();
        mesh.quad(
                end.at(-half, road.halfDepth()),
                end.at(half, road.halfDepth()),
                end.at(half, -road.halfDepth()).plus(out),
                end.at(-half, -road.halfDepth()).plus(out),
                colour(road));
    }
}
