package app.turnstone.edit.mapinfo;

import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.TeamFile;
import app.turnstone.level.TeamSection;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Things;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * A named place for the camera, kept in the "bookmarks" section of the team's file.
 *
 * @param yaw and {@code pitch} in degrees
 * @param centre the middle of what the map shows, and {@code radius} how far around it
 */
public record Bookmark(String name, Vec3 camera, double yaw, double pitch, Vec3 centre, double radius) {
    private static final TeamSection SECTION = TeamSection.BOOKMARKS;

    /** By name. One without three numbers for its camera is passed over, and kept in the file. */
    public static List<Bookmark> all(Level level) {
        return new TreeMap<>(TeamFile.section(level, SECTION).members())
                .entrySet().stream()
                        .map(entry -> {
                            Json json = entry.getValue();
                            Vec3 camera = point(TeamFile.member(json, "camera"));
                            Vec3 centre = point(TeamFile.member(json, "centre"));
                            return new Bookmark(
                                    entry.getKey(),
                                    camera,
                                    number(TeamFile.member(json, "yaw"), 0),
                                    number(TeamFile.member(json, "pitch"), 30),
                                    centre.isFinite() ? centre : camera,
                                    number(TeamFile.member(json, "radius"), 100));
                        })
                        .filter(mark -> mark.camera.isFinite())
                        .toList();
    }

    /** Takes the place of one of the same name. */
    public Level addTo(Level level) {
        return TeamFile.withEntry(
                level,
                SECTION,
                name,
                Json.object(Map.of(
                        "camera",
                        json(camera),
                        "yaw",
                        json(yaw),
                        "pitch",
                        json(pitch),
                        "centre",
                        json(centre),
                        "radius",
                        json(radius))));
    }

    public Level removeFrom(Level level) {
        return TeamFile.withEntry(level, SECTION, name, Json.NULL);
    }

    private static Json json(double number) {
        return Json.of((float) (Math.rint(100 * number) / 100));
    }

    private static Json json(Vec3 point) {
        return Json.list(List.of(json(point.x()), json(point.y()), json(point.z())));
    }

    private static double number(Json json, double otherwise) {
        double value = NumberUtils.toDouble(json.text(), otherwise);
        return Math.abs(value) <= Things.MAX_COORDINATE ? value : otherwise;
    }

    private static Vec3 point(Json json) {
        double[] axes = json.items().stream()
                .mapToDouble(item -> number(item, Double.NaN))
                .toArray();
        return axes.length == 3 ? Vec3.of(axes[0], axes[1], axes[2]) : Vec3.all(Double.NaN);
    }
}
