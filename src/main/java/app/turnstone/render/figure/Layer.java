package app.turnstone.render.figure;

import app.turnstone.level.world.Visibility;
import app.turnstone.things.ThingKind;
import java.util.EnumSet;
import java.util.Optional;
import org.apache.commons.lang3.EnumUtils;

/** What can be switched on and off in the views. The first nine are the game's own, in the order of F1 to F9. */
public enum Layer {
    /** As in the game, this hides the joints and not the roads themselves; most published maps have it off. */
    ROADS("Road joints"),
    NAVIGATION("Navigation"),
    NODES("Nodes"),
    ITEMS("Item spawns"),
    PLAYERS("Player spawns"),
    ZOMBIES("Zombie spawns"),
    VEHICLES("Vehicle spawns"),
    BORDER("Border"),
    ANIMALS("Animal spawns"),
    ROAD_SURFACES("Roads"),
    OBJECTS("Objects"),
    BUILDABLES("Buildables"),
    TREES("Trees"),
    FOLIAGE("Grass and pebbles"),
    FOLIAGE_DENSITY("Foliage density (Map)"),
    NAVIGATION_MESHES("Navigation meshes"),
    VOLUMES("Volumes"),
    TERRAIN("Terrain"),
    WATER("Water"),
    LABELS("Labels");

    private final String label;

    Layer(String label) {
        this.label = label;
    }

    public static Layer of(ThingKind kind) {
        return switch (kind) {
            case OBJECT, OLD_OBJECT -> OBJECTS;
            case BUILDABLE -> BUILDABLES;
            case TREE -> TREES;
            case ITEM_SPAWN -> ITEMS;
            case ZOMBIE_SPAWN -> ZOMBIES;
            case VEHICLE_SPAWN -> VEHICLES;
            case ANIMAL_SPAWN -> ANIMALS;
            case PLAYER_SPAWN -> PLAYERS;
            case VOLUME -> VOLUMES;
            case NODE -> NODES;
            case ROAD_JOINT, ROAD_HANDLE -> ROADS;
            case NAV_FLAG -> NAVIGATION;
        };
    }

    public String label() {
        return label;
    }

    /** Whether it is off until the user asks for it. */
    public boolean startsHidden() {
        return this == FOLIAGE_DENSITY || this == NAVIGATION_MESHES;
    }

    /** Its switch in Visibility.dat. */
    public Optional<Visibility.Layer> stored() {
        return Optional.ofNullable(EnumUtils.getEnum(Visibility.Layer.class, name()));
    }

    public boolean isSeenByPlayers() {
        return EnumSet.of(ROAD_SURFACES, OBJECTS, BUILDABLES, TREES, FOLIAGE, TERRAIN, WATER)
                .contains(this);
    }
}
