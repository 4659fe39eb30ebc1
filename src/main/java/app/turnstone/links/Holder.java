package app.turnstone.links;

import app.turnstone.assets.Asset;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.AssetForm;
import app.turnstone.assets.schema.AssetKey;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.ThingId;
import java.util.List;
import java.util.Locale;

/** What holds a {@link Reference}. */
public sealed interface Holder {
    /** Such as: the item table "Police". */
    String label();

    /** A key of a text asset. */
    record InAsset(Asset asset, AssetEntry entry, AssetKey key) implements Holder {
        @Override
        public String label() {
            return "the "
                    + AssetForm.ofType(asset.type())
                            .label()
                            .toLowerCase(Locale.ROOT)
                            .replace("character", "NPC") + " " + asset.label();
        }
    }

    /** Placed things: one volume, node or area, or all the instances of one asset.
     *
     * @param legacyId for objects, what the game falls back on where their GUID finds nothing; else 0
     */
    record InThings(List<ThingId> ids, String label, Vec3 position, int legacyId) implements Holder {
        InThings(List<ThingId> ids, String label, Vec3 position) {
            this(ids, label, position, 0);
        }
    }

    /** One of the level's own tables. */
    record InTable(SpawnKind kind, int index, String name) implements Holder {
        @Override
        public String label() {
            return "the " + kind.label().toLowerCase(Locale.ROOT) + " table \"" + name + "\"";
        }
    }

    /** A field of Config.json. */
    record InSetting(String label, int index) implements Holder {}

    /** A layer of a terrain tile. */
    record InGround(TileCoord tile, int layer) implements Holder {
        @Override
        public String label() {
            return "the ground";
        }
    }
}
