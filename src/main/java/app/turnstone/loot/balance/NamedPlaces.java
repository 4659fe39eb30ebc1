package app.turnstone.loot.balance;

import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavFlags;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Divides a map among its named places: each point belongs to the nearest one within 250 m. */
public final class NamedPlaces {
    public static final String ELSEWHERE = "Elsewhere";

    private static final double REACH = 250;

    private final List<String> names = new ArrayList<>();
    private final List<Vec3> centres = new ArrayList<>();

    /** The locations that players see on the map. A map without any goes by its navigation areas. */
    public NamedPlaces(Level level) {
        level.items(ItemType.LOCATION).stream()
                .filter(location -> location.bool("IsVisibleOnMap")
                        && !location.text("LocationName").isBlank())
                .forEach(location -> {
                    names.add(location.text("LocationName").strip());
                    centres.add(location.position());
                });
        for (NavFlags.Flag flag :
                names.isEmpty() ? level.get(LevelFile.NAV_FLAGS).rows().toList() : List.<NavFlags.Flag>of()) {
            names.add("Area " + names.size());
            centres.add(flag.position());
        }
    }

    /** Each name once, without {@link #ELSEWHERE}. */
    public List<String> names() {
        return names.stream().distinct().toList();
    }

    public Optional<Vec3> centre(String name) {
        return names.contains(name) ? Optional.of(centres.get(names.indexOf(name))) : Optional.empty();
    }

    public String at(Vec3 point) {
        String nearest = ELSEWHERE;
        double least = REACH * REACH;
        for (int i = 0; i < centres.size(); i++) {
            double x = centres.get(i).x() - point.x();
            double z = centres.get(i).z() - point.z();
            if (x * x + z * z < least) {
                least = x * x + z * z;
                nearest = names.get(i);
            }
        }
        return nearest;
    }
}
