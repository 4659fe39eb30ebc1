package app.turnstone.edit.settings;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.config.Train;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What the game makes of the config's trains. */
public final class Trains {
    private Trains() {}

    /** Why the entry at this index yields no train, as a sentence. */
    public static Optional<String> whySkipped(Level level, Catalogue catalogue, int index) {
        List<Train> trains = level.config().trains();
        Train train = trains.get(index);
        int roads = level.get(LevelFile.ROADS).rows().size();
        Asset vehicle = catalogue.find(IdSpace.VEHICLE, train.vehicleId()).orElse(null);
        if (level.info().type() == LevelType.ARENA) {
            return Optional.of("Arena maps spawn no trains.");
        }
        if (trains.subList(0, index).stream()
                .anyMatch(earlier -> earlier.vehicleId() == train.vehicleId() && earlier.roadIndex() < roads)) {
            return Optional.of("Skipped: an earlier train has this vehicle, and each vehicle gives only one.");
        }
        if (train.roadIndex() >= roads) {
            return Optional.of("Skipped: the map has no road " + train.roadIndex() + ".");
        }
        if (vehicle == null) {
            return catalogue.hasGame()
                    ? Optional.of("Skipped: no vehicle with this id is installed.")
                    : Optional.empty();
        }
        return vehicle.is("VehicleRedirector")
                ? Optional.of("Skipped: a vehicle redirector does not work as a train.")
                : Optional.empty();
    }

    /** A line for each road, by index, to tell it from the others. */
    public static List<String> describeRoads(Level level) {
        return level.get(LevelFile.ROADS).rows().stream().map(Trains::describe).toList();
    }

    private static String describe(Road road) {
        List<Vec3> points = road.joints().stream().map(Road.Joint::position).toList();
        if (points.isEmpty()) {
            return "no joints";
        }
        double length = IntStream.range(1, points.size())
                .mapToDouble(i -> points.get(i).minus(points.get(i - 1)).length())
                .sum();
        return "about %d m%s, material %d, from x %d z %d"
                .formatted(
                        Math.round(length),
                        road.loop() ? ", loop" : "",
                        road.material(),
                        Math.round(points.get(0).x()),
                        Math.round(points.get(0).z()));
    }
}
