package app.turnstone.check.rule;

import app.turnstone.assets.Asset;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.Collection;
import java.util.List;

/** Where in the map a problem is. */
public sealed interface Place {
    Place WHOLE_FILE = new WholeFile();

    record WholeFile() implements Place {}

    record Offset(long bytes) implements Place {}

    /** In Config.json; both count from 1. */
    record Line(int line, int column) implements Place {}

    /** A field of Config.json, or a gameplay setting. */
    record Setting(String key) implements Place {}

    record SpawnTables(SpawnKind kind) implements Place {}

    /** A key of a text asset; empty for the asset as a whole. */
    record InAsset(Asset asset, String key) implements Place {
        @Override
        public String toString() {
            return asset.path() + " " + key;
        }
    }

    record Placed(List<ThingId> ids) implements Place {}

    record Spot(Vec3 centre, double radius) implements Place {}

    static Place ofItems(Rows<HierarchyItem> items, Collection<Integer> rows) {
        return new Place.Placed(rows.stream()
                .map(row -> new ThingId(ThingKind.of(items.get(row)), row))
                .toList());
    }

    static Place of(ThingKind kind, Collection<Integer> rows) {
        return new Placed(rows.stream().map(row -> new ThingId(kind, row)).toList());
    }
}
