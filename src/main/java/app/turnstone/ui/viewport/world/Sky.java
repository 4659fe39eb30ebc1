package app.turnstone.ui.viewport.world;

import app.turnstone.base.Colours;
import app.turnstone.level.world.LightSlot;
import app.turnstone.render.Daylight;
import app.turnstone.render.GroundColours;
import app.turnstone.render.Light;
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
import org.joml.Vector3dc;

/** The sky behind the scene and the lights in it, from the level's lighting at one time of day. */
final class Sky {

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
        Light light = Light.of(day);
        deep = WorldCanvas.colour(light.onLevelGround(GroundColours.DEEP));
        ambient.setColor(colour(light.ambient()));
        aim(sun, light.sun(), light.sunward());
        aim(fill, light.fill(), light.fillward());
    }

    private static void aim(DirectionalLight light, Vector3dc colour, Vector3dc way) {
        light.setColor(colour(colour));
        light.setDirection(new Point3D(way.x(), way.y(), way.z()));
    }

    private static Color colour(Vector3dc light) {
        return Color.color(light.x(), light.y(), light.z());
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
