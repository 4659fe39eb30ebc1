package app.turnstone.links;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.JaroWinklerSimilarity;

/** What a level offers to be named: its areas, tables, spawnpoints, teleporter exits and NPC areas. */
public final class MapNames {
    /** The type of item that each kind of name is looked up among, and its key there. */
    static final Map<ItemType, String> KEYS = Map.of(
            ItemType.SPAWNPOINT,
            "ID",
            ItemType.TELEPORTER_EXIT,
            "Id",
            ItemType.NPC_OVERLAP,
            "ID",
            ItemType.LOCATION,
            "LocationName");

    /**
     * One thing that can be named.
     *
     * @param value what a reference to it holds
     * @param thing empty for a table
     */
    public record Named(ReferenceKind kind, String value, String label, Optional<Thing> thing) {}

    private final List<Named> all = new ArrayList<>();
    private final Map<String, List<Named>> byName;

    public MapNames(Level level) {
        Things things = new Things(level, Catalogue.EMPTY);
        List<Thing> locations = new ArrayList<>();
        Stream.of(ThingKind.NODE, ThingKind.VOLUME).flatMap(things::all).forEach(thing -> {
            HierarchyItem item = thing.item().orElseThrow();
            ItemType type = item.type();
            String key = type == null ? null : KEYS.get(type);
            if (type != null && key != null && !item.text(key).isEmpty()) {
                all.add(new Named(kindOf(type), item.text(key), item.text(key), Optional.of(thing)));
                if (type == ItemType.LOCATION) {
                    locations.add(thing);
                }
            }
        });
        List<Thing> flags = things.all(ThingKind.NAV_FLAG).toList();
        for (int area = 0;
                area
                        < Math.max(
                                flags.size(),
                                level.get(LevelFile.NAV_BOUNDS).areas().size());
                area++) {
            Optional<Thing> flag = flags.stream().skip(area).findFirst();
            all.add(new Named(
                    ReferenceKind.AREA,
                    Integer.toString(area),
                    "area " + area
                            + flag.flatMap(it -> near(it, locations))
                                    .map(name -> " (" + name + ")")
                                    .orElse(""),
                    flag));
        }
        level.get(LevelFile.ZOMBIE_TABLES)
                .tables()
                .forEach(table -> all.add(new Named(
                        ReferenceKind.ZOMBIE_TABLE,
                        Integer.toString(table.uniqueId()),
                        table.name().toString(),
                        Optional.empty())));
        List<String> itemTables = SpawnKind.ITEM.tableNames(level);
        for (int index = 0; index < itemTables.size(); index++) {
            all.add(new Named(
                    ReferenceKind.ITEM_TABLE, Integer.toString(index), itemTables.get(index), Optional.empty()));
        }
        byName = all.stream().collect(Collectors.groupingBy(named -> Reference.name(named.kind, named.value)));
    }

    /** Whether two versions of a level differ only in things that cannot be named. */
    static boolean areTheSame(Level one, Level other) {
        return one.changedSince(other).stream().allMatch(file -> file == LevelFile.OBJECTS || file == LevelFile.TREES);
    }

    /** Whether values of this kind name something of the level. */
    public static boolean covers(ReferenceKind kind) {
        return !kind.isAsset()
                && kind != ReferenceKind.FLAG
                && kind != ReferenceKind.RESPONSE
                && kind != ReferenceKind.MESSAGE;
    }

    /** In file order. Locations count as {@link ReferenceKind#RESPAWN}, and so do spawnpoints. */
    public List<Named> of(ReferenceKind kind) {
        return all.stream().filter(named -> answers(named, kind)).toList();
    }

    public List<Named> find(ReferenceKind kind, String value) {
        return byName.getOrDefault(Reference.name(kind, value), List.of()).stream()
                .filter(named -> answers(named, kind))
                .toList();
    }

    /** The name of this kind that a mistyped one was most likely meant to be, if any is close. */
    public Optional<String> nearest(ReferenceKind kind, String value) {
        ToDoubleFunction<String> likeness = name ->
                new JaroWinklerSimilarity().apply(name.toLowerCase(Locale.ROOT), value.toLowerCase(Locale.ROOT));
        return of(kind).stream()
                .map(Named::value)
                .filter(name -> likeness.applyAsDouble(name) > 0.78)
                .max(Comparator.comparingDouble(likeness));
    }

    List<Named> all() {
        return all;
    }

    /** The name itself if nothing of its kind has it, or else with the first number that makes it new. */
    public String unused(ReferenceKind kind, String wanted) {
        return IntStream.iterate(1, i -> i + 1)
                .mapToObj(i -> i == 1 ? wanted : wanted + "_" + i)
                .filter(name -> find(kind, name).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    static ReferenceKind kindOf(ItemType type) {
        return switch (type) {
            case SPAWNPOINT -> ReferenceKind.SPAWNPOINT;
            case TELEPORTER_EXIT -> ReferenceKind.EXIT;
            case NPC_OVERLAP -> ReferenceKind.VOLUME;
            default -> ReferenceKind.RESPAWN;
        };
    }

    private static boolean answers(Named named, ReferenceKind kind) {
        return named.kind == kind || (kind == ReferenceKind.RESPAWN && named.kind == ReferenceKind.SPAWNPOINT);
    }

    /** The nearest location within the area's own extent. */
    private static Optional<String> near(Thing flag, List<Thing> locations) {
        ToDoubleFunction<Thing> distance =
                place -> place.position().minus(flag.position()).withY(0).length();
        return locations.stream()
                .filter(place ->
                        distance.applyAsDouble(place) < flag.pose().scale().length() / 2)
                .min(Comparator.comparingDouble(distance))
                .map(place -> place.item().orElseThrow().text("LocationName"));
    }
}
