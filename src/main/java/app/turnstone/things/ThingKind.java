package app.turnstone.things;

import static app.turnstone.things.ThingKind.Trait.DRAWN_IN_PICTURES;
import static app.turnstone.things.ThingKind.Trait.FOLLOWS_GROUND;
import static app.turnstone.things.ThingKind.Trait.HAS_BAKED_MESH;
import static app.turnstone.things.ThingKind.Trait.IN_REGION_GRID;
import static app.turnstone.things.ThingKind.Trait.SIZED_IN_METRES;
import static app.turnstone.things.ThingKind.Trait.TIED_TO_INDICES;

import app.turnstone.base.Lazy;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The kinds of placed thing, each with how it is stored and how whole-map operations treat it. A kind with no traits is
 * shifted, merged, compared, copied and checked like any other. Each has its own numbering; see {@link ThingId}.
 */
public enum ThingKind {
    OBJECT("Object", kind -> new ObjectThing.Store(), IN_REGION_GRID, FOLLOWS_GROUND, DRAWN_IN_PICTURES),
    /** An object that an old level keeps in its hierarchy. A copy of one is an ordinary object. */
    OLD_OBJECT("Old-style object", ItemThing.Store::new, IN_REGION_GRID, FOLLOWS_GROUND, DRAWN_IN_PICTURES),
    BUILDABLE("Buildable", kind -> new BuildableThing.Store(), IN_REGION_GRID, FOLLOWS_GROUND, DRAWN_IN_PICTURES),
    TREE("Tree", kind -> new TreeThing.Store(), FOLLOWS_GROUND, DRAWN_IN_PICTURES),
    ITEM_SPAWN(
            "Item spawn",
            kind -> new SpawnThing.Store(SpawnKind.ITEM),
            IN_REGION_GRID,
            FOLLOWS_GROUND,
            TIED_TO_INDICES),
    ZOMBIE_SPAWN(
            "Zombie spawn",
            kind -> new SpawnThing.Store(SpawnKind.ZOMBIE),
            IN_REGION_GRID,
            FOLLOWS_GROUND,
            TIED_TO_INDICES),
    VEHICLE_SPAWN("Vehicle spawn", kind -> new SpawnThing.Store(SpawnKind.VEHICLE), FOLLOWS_GROUND, TIED_TO_INDICES),
    ANIMAL_SPAWN("Animal spawn", kind -> new SpawnThing.Store(SpawnKind.ANIMAL), FOLLOWS_GROUND, TIED_TO_INDICES),
    PLAYER_SPAWN("Player spawn", kind -> new SpawnThing.Store(SpawnKind.PLAYER), FOLLOWS_GROUND, TIED_TO_INDICES),
    VOLUME("Volume", ItemThing.Store::new, SIZED_IN_METRES),
    NODE("Node", ItemThing.Store::new, FOLLOWS_GROUND),
    ROAD_JOINT("Road joint", kind -> new JointThing.Store(), FOLLOWS_GROUND, TIED_TO_INDICES),
    /** The end of a joint's tangent. It is part of the joint, so it is found by id but never listed. */
    ROAD_HANDLE("Road tangent", kind -> new HandleThing.Store(new JointThing.Store()), TIED_TO_INDICES),
    NAV_FLAG("Navigation flag", kind -> new FlagThing.Store(), SIZED_IN_METRES, TIED_TO_INDICES, HAS_BAKED_MESH);

    /** What sets some kinds apart. */
    public enum Trait {
        /** Its file can only hold it within 4,096 m of the centre. */
        IN_REGION_GRID,
        /** If it stands on the ground, it rises and sinks when that is reshaped. */
        FOLLOWS_GROUND,
        /** Players see it, so the satellite picture shows it. */
        DRAWN_IN_PICTURES,
        /** Its scale is its size in metres, where for others it multiplies a model. */
        SIZED_IN_METRES,
        /** It names, or is named by, a place in a list. A merge appends the whole list and renumbers. */
        TIED_TO_INDICES,
        /** A shift moves it together with the mesh that was baked for it. */
        HAS_BAKED_MESH
    }

    private final String label;
    private final Lazy<ThingStore<?>> store;
    private final Set<Trait> traits;

    ThingKind(String label, Function<ThingKind, ThingStore<?>> store, Trait... traits) {
        this.label = label;
        // A store names its kind, which does not exist until this constructor has returned.
        this.store = new Lazy<>(() -> store.apply(this));
        this.traits = Set.of(traits);
    }

    /** The kinds that have a trait, in order. */
    public static Stream<ThingKind> with(Trait trait) {
        return Stream.of(values()).filter(kind -> kind.has(trait));
    }

    public static Stream<ThingKind> without(Trait trait) {
        return Stream.of(values()).filter(kind -> !kind.has(trait));
    }

    /** The kind that an item of the hierarchy is, or would be if it had a place. */
    public static ThingKind of(HierarchyItem item) {
        ItemType type = item.type();
        return type == ItemType.WORLD_OBJECT ? OLD_OBJECT : type != null && type.isVolume() ? VOLUME : NODE;
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** The files that say where these things are and what they are like. */
    public List<LevelFile<?>> files() {
        return store().files();
    }

    /** The list of records behind these things. Several kinds may share one. */
    public RecordList<?> records(Level level) {
        return store().records(level);
    }

    /** A thing's kind tells its class, so each store only ever gets its own. */
    @SuppressWarnings("unchecked")
    ThingStore<Thing> store() {
        return (ThingStore<Thing>) store.get();
    }

    public static ThingKind of(SpawnKind spawns) {
        return switch (spawns) {
            case ITEM -> ITEM_SPAWN;
            case ZOMBIE -> ZOMBIE_SPAWN;
            case VEHICLE -> VEHICLE_SPAWN;
            case ANIMAL -> ANIMAL_SPAWN;
            case PLAYER -> PLAYER_SPAWN;
        };
    }

    public String label() {
        return label;
    }

    /** Such as "tree" or "12 trees". */
    public String counted(long count) {
        String noun = label.toLowerCase(Locale.ROOT);
        return count == 1 ? noun : String.format(Locale.ROOT, "%,d %ss", count, noun);
    }

    /** Names a selection in the title of an edit: "tree", "12 trees" or "5 things". */
    public static String describe(Collection<ThingId> ids) {
        List<ThingKind> kinds =
                ids.stream().map(ThingId::kind).distinct().limit(2).toList();
        return kinds.size() == 1
                ? kinds.get(0).counted(ids.size())
                : String.format(Locale.ROOT, "%,d things", ids.size());
    }
}
