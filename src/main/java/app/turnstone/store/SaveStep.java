package app.turnstone.store;

import app.turnstone.level.LevelFile;
import app.turnstone.level.LevelFile.Kind;
import java.util.Set;
import java.util.stream.Stream;

/** The game's fourteen save steps in its order, then the files that it never saves. */
public enum SaveStep {
    HIERARCHY("Hierarchy and landscape", Kind.HIERARCHY, Kind.HEIGHTS, Kind.SPLATS, Kind.HOLES),
    OBJECTS("Objects", Kind.OBJECTS, Kind.BUILDABLES),
    LIGHTING("Lighting", Kind.LIGHTING),
    GROUND("Ground and trees", Kind.TREES, Kind.LEGACY_IMAGE, Kind.LEGACY_BYTES),
    ROADS("Roads", Kind.ROAD_MATERIALS, Kind.ROADS),
    NAVIGATION("Navigation", Kind.NAV_BOUNDS, Kind.NAV_ZOMBIES, Kind.NAV_FLAGS),
    NODES("Nodes", Kind.NODES),
    ITEMS("Items", Kind.ITEM_TABLES, Kind.ITEM_POINTS),
    PLAYERS("Players", Kind.PLAYERS),
    ZOMBIES("Zombies", Kind.ZOMBIE_TABLES, Kind.ZOMBIE_POINTS),
    VEHICLES("Vehicles", Kind.VEHICLES),
    ANIMALS("Animals", Kind.ANIMALS),
    VISIBILITY("Visibility", Kind.VISIBILITY),
    EDITOR("Editor", Kind.EDITOR_VIEW, Kind.EDITOR_SNAPPING, Kind.EDITOR_BRUSH),
    INFO("Level.dat", Kind.INFO),
    CONFIG("Config.json", Kind.CONFIG),
    OTHER("Other files", Kind.CARRIED);

    private final String label;
    private final Set<Kind> writes;

    SaveStep(String label, Kind... writes) {
        this.label = label;
        this.writes = Set.of(writes);
    }

    public static SaveStep of(LevelFile<?> file) {
        if (file.equals(LevelFile.FOLIAGE) || file.equals(LevelFile.CONVERTED_MARKER)) {
            return file.equals(LevelFile.FOLIAGE) ? HIERARCHY : GROUND;
        }
        if (file.path().startsWith("Environment/Navigation_")) {
            return NAVIGATION;
        }
        return Stream.of(values())
                .filter(step -> step.writes.contains(file.kind()))
                .findFirst()
                .orElseThrow();
    }

    public String label() {
        return label;
    }
}
