package app.turnstone.check.world;

import app.turnstone.check.rule.Place;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Rows;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.Collection;

/** Finds hierarchy items among the placed things. */
final class ItemKinds {
    private ItemKinds() {}

    static ThingKind of(HierarchyItem item) {
        return item.type() == ItemType.WORLD_OBJECT
                ? ThingKind.OLD_OBJECT
                : item.type() != null && item.type().isVolume() ? ThingKind.VOLUME : ThingKind.NODE;
    }

    static Place place(Rows<HierarchyItem> items, Collection<Integer> rows) {
        return new Place.Placed(
                rows.stream().map(row -> new ThingId(of(items.get(row)), row)).toList());
    }
}
