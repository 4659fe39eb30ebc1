package app.turnstone.model.shape;

import app.turnstone.unity.StoredMaterial.Blend;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Cuts shapes off at a height, to look into buildings from above. */
public final class Slicer {
    /** Walls have no top where they are cut, so a dark band of this width, in metres, marks them. */
    private static final float BAND = 0.25f;

    private static final int BAND_COLOUR = 0x24272B;

    private record Corner(Vector3f point, float u, float v) {
        Corner towards(Corner other, float height) {
            float share = (height - point.y) / (other.point.y - point.y);
            return new Corner(
                    point.lerp(other.point, share, new Vector3f()),
                    u + share * (other.u - u),
                    v + share * (other.v - v));
        }
    }

    private Slicer() {}

    /** What lies below a height, of a shape that is placed in the world. */
    public static Shape below(Shape shape, double ceiling) {
        if (shape.box().maxY() <= ceiling) {
            return shape;
        }
        ShapeBuilder kept = new ShapeBuilder();
        for (ModelPart part : shape.parts()) {
            for (int triangle = 0; triangle < part.triangles(); triangle++) {
                cut(part, triangle, (float) ceiling, kept);
            }
        }
        return kept.build();
    }

    private static void cut(ModelPart part, int triangle, float height, ShapeBuilder kept) {
        Texture texture = part.texture();
        List<Corner> corners = new ArrayList<>();
        for (int at = 3 * triangle; at < 3 * triangle + 3; at++) {
            corners.add(new Corner(
                    part.corner(at, new Vector3f()),
                    texture == null ? 0 : part.uvs()[2 * at],
                    texture == null ? 0 : part.uvs()[2 * at + 1]));
        }
        List<Corner> left = new ArrayList<>();
        Vector3f leaves = null;
        Vector3f returns = null;
        for (int i = 0; i < 3; i++) {
            Corner from = corners.get(i);
            Corner to = corners.get((i + 1) % 3);
            boolean below = from.point.y <= height;
            if (below) {
                left.add(from);
            }
            if (below != (to.point.y <= height)) {
                Corner crossing = from.towards(to, height);
                left.add(crossing);
                leaves = below ? crossing.point : leaves;
                returns = below ? returns : crossing.point;
            }
        }
        for (int i = 1; i + 1 < left.size(); i++) {
            Corner a = left.get(0);
            Corner b = left.get(i);
            Corner c = left.get(i + 1);
            if (texture == null) {
                kept.add(a.point, b.point, c.point, part.colours()[triangle]);
            } else {
                kept.add(a.point, b.point, c.point, texture, a.u, a.v, b.u, b.v, c.u, c.v);
            }
        }
        Vector3f inward = part.normal(triangle).mul(-1, 0, -1).normalize(BAND);
        if (leaves != null && returns != null && inward.isFinite() && part.blend() == Blend.OPAQUE) {
            Vector3f inner = leaves.add(inward, new Vector3f());
            kept.add(returns, leaves, inner, BAND_COLOUR);
            kept.add(returns, inner, returns.add(inward, new Vector3f()), BAND_COLOUR);
        }
    }
}
