package app.turnstone.ui.viewport.world;

import app.turnstone.level.world.LightSlot;
import app.turnstone.render.Colours;
import app.turnstone.render.Daylight;
import app.turnstone.render.GroundColours;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.List;
import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DirectionalLight;
import javafx.scene.LightBase;
import javafx.scene.Node;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The sky behind the scene and the lights in it, from the level's lighting at one time of day. */
final class Sky {
    /** Keeps a level workable at midnight, and where it has no lighting at all. */
    private static final Vector3dc LEAST_AMBIENT = new Vector3d(0.18, 0.2, 0.25);

    /** The most light that level ground gets; more would burn snow out to plain white. */
    private static final double BRIGHTEST = 1.14;

    private static final double FILL = 0.35;
    private static final double FILL_HEIGHT = 0.3;

    /** The game clips the red of a warm light, which whitens it; scaled down unclipped, it would turn everything orange. */
    private static final double SATURATION = 0.45;

    private final Region backdrop = new Region();
    private final AmbientLight ambient = new AmbientLight();
    private final DirectionalLight sun = new DirectionalLight();
    private final DirectionalLight fill = new DirectionalLight();
    private Color zenith = Color.BLACK;
    private Color horizon = Color.BLACK;
    private Color below = Color.BLACK;
    /** What shows through open water past the last tile: the colour that the deepest ground has. */
    private Color deep = Color.BLACK;

    Region backdrop() {
        return backdrop;
    }

    /** The lights, shining on these nodes only. */
    List<LightBase> lighting(Node... nodes) {
        List<LightBase> lights = List.of(ambient, sun, fill);
        lights.forEach(light -> light.getScope().addAll(nodes));
        return lights;
    }

    void light(Daylight day) {
        zenith = WorldCanvas.colour(day.tint(LightSlot.Tint.SKY));
        horizon = WorldCanvas.colour(day.tint(LightSlot.Tint.SKY_EQUATOR));
        below = WorldCanvas.colour(Colours.mix(day.tint(LightSlot.Tint.SKY_GROUND), day.tint(LightSlot.Tint.FOG), 0.5));
        Vector3d way = day.sunlight();
        Vector3d around = channels(Colours.mix(
                        day.tint(LightSlot.Tint.AMBIENT_SKY), day.tint(LightSlot.Tint.AMBIENT_EQUATOR), 0.4))
                .mul(0.85)
                .max(LEAST_AMBIENT);
        Vector3d direct = channels(day.tint(LightSlot.Tint.SUN))
                .mul(0.75
                        * Math.max(0, Math.min(1, 1 - 8 * way.y))
                        * Math.max(0, Math.min(1, day.amount(LightSlot.Amount.INTENSITY))));
        Vector3d onFlatGround =
                around.mul(1 + FILL * FILL_HEIGHT, new Vector3d()).fma(Math.max(0, -way.y), direct);
        double exposure = Math.min(1, BRIGHTEST / onFlatGround.get(onFlatGround.maxComponent()));
        Color bed = WorldCanvas.colour(GroundColours.DEEP);
        deep = colour(onFlatGround.mul(bed.getRed(), bed.getGreen(), bed.getBlue()), exposure);
        ambient.setColor(colour(around, exposure));
        sun.setColor(colour(direct, exposure));
        sun.setDirection(new Point3D(way.x, way.y, way.z));
        // From the side, so that two walls in the shade still differ.
        fill.setColor(colour(around, FILL * exposure));
        fill.setDirection(new Point3D(way.z + 0.01, 0, -way.x).normalize().add(0, -FILL_HEIGHT, 0));
    }

    private static Vector3d channels(int packed) {
        Color colour = WorldCanvas.colour(packed).deriveColor(0, SATURATION, 1, 1);
        return new Vector3d(colour.getRed(), colour.getGreen(), colour.getBlue());
    }

    private static Color colour(Vector3dc light, double factor) {
        return Color.color(light.x() * factor, light.y() * factor, light.z() * factor);
    }

    /** The camera never rolls, so the sky is a vertical gradient that slides with its pitch. */
    void follow(WorldCamera camera, double width, double height, boolean atSea) {
        double line = height / 2 - camera.focalLength() * Math.tan(Math.toRadians(camera.pitch()));
        double reach = camera.focalLength() * 0.6;
        Background background = Background.fill(new LinearGradient(
                0,
                line - reach,
                0,
                line + reach,
                false,
                CycleMethod.NO_CYCLE,
                new Stop(0, zenith),
                new Stop(0.36, zenith.interpolate(horizon, 0.45)),
                new Stop(0.5, horizon),
                new Stop(atSea ? 0.53 : 0.62, atSea ? deep : below),
                new Stop(1, atSea ? deep : below.darker())));
        if (!background.equals(backdrop.getBackground())) {
            backdrop.setBackground(background);
        }
        backdrop.resize(width, height);
    }
}
