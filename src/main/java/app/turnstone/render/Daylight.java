package app.turnstone.render;

import app.turnstone.base.Colours;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Rotations;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LightSlot;
import app.turnstone.level.world.Lighting;
import java.util.List;
import org.joml.Vector3d;

/** A level's light at one time of day, blended between its four slots as the game blends them. */
public record Daylight(Lighting lighting, double time) {
    private static final int DAWN = 0;
    private static final int MIDDAY = 1;
    private static final int DUSK = 2;
    private static final int MIDNIGHT = 3;
    private static final List<Integer> KEYS = List.of(DAWN, MIDDAY, MIDDAY, DUSK, MIDNIGHT, MIDNIGHT, DAWN);

    /** {@code time} runs from 0 at sunrise to 1 at the next. */
    public static Daylight of(Level level, double time) {
        return new Daylight(level.get(LevelFile.LIGHTING).inForce(), time);
    }

    public static Daylight noon(Level level) {
        return of(level, of(level, 0).bias() / 2);
    }

    /** When slopes and walls are easier to read than under the noon sun. */
    public static Daylight morning(Level level) {
        return of(level, 0.3 * of(level, 0).bias());
    }

    /** At an {@link #hour} from 0 to 24. */
    public static Daylight atHour(Level level, double hour) {
        double bias = of(level, 0).bias();
        double halves = (hour + 18) % 24 / 12;
        return of(level, halves < 1 ? halves * bias : bias + (halves - 1) * (1 - bias));
    }

    /** From 0 while the sun is well up to 1 once it has set. */
    public double darkness() {
        return Noise.step(-0.2, 0.05, sunlight().y);
    }

    /** The share of the cycle that is day, kept from the values at which the game's own sums fail. */
    public double bias() {
        return lighting.cycle().bias() > 0.001
                ? Math.min(0.999, lighting.cycle().bias())
                : 0.001;
    }

    /** As 0xRRGGBB. */
    public int tint(LightSlot.Tint tint) {
        double place = place();
        return Colours.mix(
                slot((int) place).get(tint).packed(),
                slot((int) place + 1).get(tint).packed(),
                place % 1);
    }

    public double amount(LightSlot.Amount amount) {
        double place = place();
        return slot((int) place).get(amount) * (1 - place % 1)
                + slot((int) place + 1).get(amount) * (place % 1);
    }

    /** The way that the sun's light travels; upwards at night. */
    public Vector3d sunlight() {
        return Rotations.quaternion(Vec3.of(sunAngle(), lighting.cycle().azimuth(), 0))
                .transform(new Vector3d(0, 0, 1));
    }

    /** The hour on a clock on which the sun rises at 6 and sets at 18. */
    public double hour() {
        return (6 + sunAngle() / 15) % 24;
    }

    private double sunAngle() {
        return time < bias() ? 180 * time / bias() : 180 + 180 * (time - bias()) / (1 - bias());
    }

    private LightSlot slot(int key) {
        return lighting.slots().get(KEYS.get(Math.min(key, KEYS.size() - 1)));
    }

    /** Which key the time has passed, and the share of the way to the next. */
    private double place() {
        double bias = bias();
        double fade = Math.max(0, Math.min(1, lighting.cycle().fade())) * Math.min(bias, 1 - bias) / 2;
        double[] times = {0, fade, bias - fade, bias, bias + fade, 1 - fade, 1};
        for (int key = 0; key + 1 < times.length; key++) {
            if (time < times[key + 1]) {
                return key + Math.max(0, (time - times[key]) / (times[key + 1] - times[key]));
            }
        }
        return times.length - 1;
    }
}
