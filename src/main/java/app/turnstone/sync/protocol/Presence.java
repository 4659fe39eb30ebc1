package app.turnstone.sync.protocol;

import app.turnstone.base.Refusal;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.Viewpoint;
import app.turnstone.things.ThingId;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * What someone is looking at.
 *
 * @param camera that of the 3D view
 * @param mapCentre the middle of the Map view
 * @param mapRadius how far the Map view reaches from its middle, in metres
 * @param choices the Arena tab's choices and time, by name, while that tab is on show
 */
public record Presence(
        boolean onMap,
        Viewpoint camera,
        Vec3 mapCentre,
        double mapRadius,
        List<ThingId> selection,
        Map<String, Double> choices) {
    /** Of a larger selection, only so many things are shown to the others. */
    public static final int MOST_SELECTED = 200;

    private static final double FARTHEST = 1e6;

    public Presence {
        boolean inRange = DoubleStream.of(
                        camera.position().length(), camera.yaw(), camera.pitch(), mapCentre.length(), mapRadius)
                .allMatch(value -> Math.abs(value) < FARTHEST);
        if (!inRange
                || mapRadius <= 0
                || selection.size() > MOST_SELECTED
                || choices.toString().length() > 1000) {
            throw new Refusal("This is no view of a map");
        }
    }
}
