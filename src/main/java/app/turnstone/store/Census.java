package app.turnstone.store;

import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.world.LegacyNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A map's format versions and record counts, placeholders included. Null stands for a missing or unreadable file. */
public final class Census {
    private static final Pattern NAVMESH = Pattern.compile("Environment/Navigation_\\d+\\.dat");

    /** The game no longer reads these, but they have a version like the others. */
    private static final Set<String> OBSOLETE =
            Set.of("Terrain/Resources.dat", "Editor/Height.dat", "Editor/Materials.dat");

    private Census() {}

    /** The first byte of each binary file that exists, by path. */
    public static Map<String, Integer> versions(StoredMap map) throws IOException {
        Map<String, Integer> versions = new TreeMap<>();
        for (Map.Entry<String, StoredFile> file : map.files().entrySet()) {
            String path = file.getKey();
            int version =
                    Formats.isVersioned(LevelFile.of(path)) ? file.getValue().firstByte() : -1;
            if (NAVMESH.matcher(path).matches() || OBSOLETE.contains(path)) {
                try (InputStream in = file.getValue().disk().open()) {
                    version = in.read();
                }
            }
            if (version >= 0) {
                versions.put(path, version);
            }
        }
        return versions;
    }

    /** Each value is a number or null, but for {@code nodes}, which is a number by type. */
    public static Map<String, @Nullable Object> counts(Level level) {
        Map<String, @Nullable Object> counts = new LinkedHashMap<>();
        counts.put("objects", count(level, LevelFile.OBJECTS, it -> it.rows().size()));
        counts.put(
                "buildables", count(level, LevelFile.BUILDABLES, it -> it.rows().size()));
        counts.put("trees", count(level, LevelFile.TREES, it -> it.rows().size()));
        counts.put("roads", count(level, LevelFile.ROADS, it -> it.rows().size()));
        counts.put(
                "road_joints",
                count(
                        level,
                        LevelFile.ROADS,
                        it -> it.rows().stream()
                                .mapToInt(road -> road.joints().size())
                                .sum()));
        counts.put(
                "road_materials",
                count(level, LevelFile.ROAD_MATERIALS, it -> it.entries().size()));
        counts.put(
                "nav_flags", count(level, LevelFile.NAV_FLAGS, it -> it.rows().size()));
        counts.put(
                "nav_bounds",
                count(level, LevelFile.NAV_BOUNDS, it -> it.areas().size()));
        counts.put(
                "nav_meshes",
                level.carriedUnder("Environment/").keySet().stream()
                        .filter(NAVMESH.asMatchPredicate())
                        .count());
        counts.put(
                "nodes",
                count(
                        level,
                        LevelFile.NODES,
                        it -> it.nodes().stream()
                                .collect(Collectors.groupingBy(
                                        LegacyNode::typeName, TreeMap::new, Collectors.counting()))));
        counts.put(
                "item_tables",
                count(level, LevelFile.ITEM_TABLES, it -> it.tables().size()));
        counts.put(
                "item_spawns",
                count(level, LevelFile.ITEM_POINTS, it -> it.points().size()));
        counts.put(
                "zombie_tables",
                count(level, LevelFile.ZOMBIE_TABLES, it -> it.tables().size()));
        counts.put(
                "zombie_spawns",
                count(level, LevelFile.ZOMBIE_POINTS, it -> it.points().size()));
        counts.put(
                "vehicle_tables",
                count(level, LevelFile.VEHICLES, it -> it.tables().size()));
        counts.put(
                "vehicle_spawns",
                count(level, LevelFile.VEHICLES, it -> it.points().size()));
        counts.put(
                "animal_tables",
                count(level, LevelFile.ANIMALS, it -> it.tables().size()));
        counts.put(
                "animal_spawns",
                count(level, LevelFile.ANIMALS, it -> it.points().size()));
        counts.put(
                "player_spawns",
                count(
                        level,
                        LevelFile.PLAYERS,
                        it -> it.points().stream()
                                .filter(point -> !point.alternate())
                                .count()));
        counts.put(
                "player_alt_spawns",
                count(
                        level,
                        LevelFile.PLAYERS,
                        it -> it.points().stream().filter(SpawnPoint::alternate).count()));
        return counts;
    }

    private static <T> @Nullable Object count(Level level, LevelFile<T> file, Function<T, Object> counter) {
        Part<T> part = level.part(file);
        boolean fromRegionFiles = !part.exists() && part.value() != file.empty();
        return part.isReadable() && (part.exists() || fromRegionFiles) ? counter.apply(part.value()) : null;
    }
}
