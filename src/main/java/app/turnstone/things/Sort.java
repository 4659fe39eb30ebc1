package app.turnstone.things;

import app.turnstone.base.Words;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What things that are "the same" share: an asset, a spawn table, or a type of volume or node.
 *
 * @param key tells apart two assets of one name
 */
public record Sort(ThingKind kind, String label, String key) {
    public static final Comparator<Sort> ORDER = Comparator.comparing(Sort::kind)
            .thenComparing(Sort::label, Words.BY_NAME)
            .thenComparing(Sort::label)
            .thenComparing(Sort::key);

    public static Sort of(Thing thing) {
        ThingKind kind = thing.kind() == ThingKind.OLD_OBJECT ? ThingKind.OBJECT : thing.kind();
        String label = switch (kind) {
            case ROAD_JOINT, ROAD_HANDLE, NAV_FLAG -> kind.label();
            case VOLUME, NODE ->
                thing.item().map(HierarchyItem::type).map(ItemType::label).orElse(kind.label());
            default -> thing.label();
        };
        return new Sort(kind, label, thing.asset().map(AssetRef::key).orElse(""));
    }

    /** In their order. */
    public static SortedMap<Sort, List<Thing>> group(Stream<Thing> things) {
        SortedMap<Sort, List<Thing>> sorted = new TreeMap<>(ORDER);
        sorted.putAll(things.collect(Collectors.groupingBy(Sort::of)));
        return sorted;
    }
}
