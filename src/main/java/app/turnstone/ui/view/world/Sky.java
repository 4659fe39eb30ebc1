package app.turnstone.ui.view.world;

import app.turnstone.level.world.LightSlot;
import app.turnstone.picture.Colours;
import app.turnstone.picture.Daylight;
import app.turnstone.ui.view.scene.Sketch;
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

/** The sky behind the scene and the lights in it, from the level's lighting at one time of day. */
final class Sky {
    /** Keeps a level workable at midnight, and where it has no lighting at all. */
    private static final int LEAST_AMBIENT = 0x2E3240;

    /** The game clips the red of a warm light, which whitens it; scaled down unclipped, it would turn everything orange. */
    private static final double SATURATION = 0.55;

    private final Region backdrop = new Region();
    private final AmbientLight ambient = new AmbientLight();
    private final DirectionalLight sun = new DirectionalLight();
    private final DirectionalLight fill = new DirectionalLight();
    private Color zenith = Color.BLACK;
    private Color horizon = Color.BLACK;
    private Color below = Color.BLACK;

    Region backdrop() {
        return backdrop;
    }

    /** The lights, shining on these nodes only. */
    List<LightBase> lighting(Node... nodes) {
        List<LightBase> lights = List.of(ambient, sun, fill);
        lights.forEach(light -> light.getScope().addAll(nodes));
        return lights;
    }

    /** Ambient and sun are scaled to add up to about white, since JavaFX clips brighter light and flattens the relief. */
    void light(Daylight day) {
        zenith = Sketch.colour(day.tint(LightSlot.Tint.SKY));
        horizon = Sketch.colour(day.tint(LightSlot.Tint.SKY_EQUATOR));
        below = Sketch.colour(Colours.mix(day.tint(LightSlot.Tint.SKY_GROUND), day.tint(LightSlot.Tint.FOG), 0.5));
        int around = Colours.mix(day.tint(LightSlot.Tint.AMBIENT_SKY), day.tint(LightSlot.Tint.AMBIENT_EQUATOR), 0.4);
        Color lit = Sketch.colour(Colours.times(around, 0.74)).deriveColor(0, SATURATION, 1, 1);
        Color least = Sketch.colour(LEAST_AMBIENT);
        ambient.setColor(Color.color(
                Math.max(lit.getRed(), least.getRed()),
                Math.max(lit.getGreen(), least.getGreen()),
                Math.max(lit.getBlue(), least.getBlue())));
        Vector3d way = day.sunlight();
        sun.setDirection(new Point3D(way.x, way.y, way.z));
        double risen = Math.max(0, Math.min(1, 1 - 8 * way.y));
        sun.setColor(Sketch.colour(Colours.times(
                        day.tint(LightSlot.Tint.SUN),
                        0.68 * risen * Math.min(1, day.amount(LightSlot.Amount.INTENSITY))))
                .deriveColor(0, SATURATION, 1, 1));
        fill.setDirection(new Point3D(way.z + 0.2, -0.6, -way.x));
        fill.setColor(ambient.getColor().interpolate(Color.BLACK, 0.68));
    }

    /** The camera never rolls, so the sky is a vertical gradient that slides with its pitch. */
    void follow(Eye eye, double width, double height) {
        double line = height / 2 - eye.focalLength() * Math.tan(Math.toRadians(eye.pitch()));
        double reach = eye.focalLength() * 0.6;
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
                new Stop(0.62, below),
                new Stop(1, below.darker())));
        if (!background.equals(backdrop.getBackground())) {
            backdrop.setBackground(background);
        }
        backdrop.resize(width, height);
    }
}
