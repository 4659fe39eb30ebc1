package app.turnstone.unity;

import app.turnstone.unity.file.Value;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A light of a prefab.
 *
 * @param way in which a spotlight points, of length 1
 * @param colour factors on red, green and blue, with its intensity
 * @param range in metres; 0 for a kind that is not drawn
 * @param cone the cosine of the angle from the middle of a spotlight's beam to its edge; -1 for a light that shines all round
 */
public record Lamp(Vector3fc position, Vector3fc way, Vector3fc colour, float range, float cone) {
    private static final int SPOT = 0;
    private static final int POINT = 2;

    static Lamp read(Value light) {
        int kind = light.integer("m_Type", POINT);
        Vector3f colour = light.find("m_Color")
                .map(rgb -> new Vector3f(rgb.number("r"), rgb.number("g"), rgb.number("b")))
                .orElseGet(() -> new Vector3f(1));
        return new Lamp(
                new Vector3f(),
                new Vector3f(0, 0, 1),
                colour.mul(light.find("m_Intensity").map(Value::number).orElse(1f)),
                kind == SPOT || kind == POINT
                        ? light.find("m_Range").map(Value::number).orElse(0f)
                        : 0,
                kind == SPOT
                        ? (float) Math.cos(Math.toRadians(
                                light.find("m_SpotAngle").map(Value::number).orElse(30f) / 2))
                        : -1);
    }

    /** Unity does not scale a light's range. */
    public Lamp placed(Matrix4x3fc matrix) {
        return new Lamp(
                matrix.transformPosition(position, new Vector3f()),
                matrix.transformDirection(way, new Vector3f()).normalize(),
                colour,
                range,
                cone);
    }

    public boolean shines() {
        return range > 0 && Float.isFinite(range) && position.isFinite() && way.isFinite() && colour.isFinite();
    }
}
