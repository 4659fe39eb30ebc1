package app.turnstone.assets.schema;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.level.value.Limit;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;

/** What a value can name: an asset by its id or GUID, or something of the map by its number or name. */
public enum ReferenceKind {
    ITEM("item", IdSpace.ITEM),
    OBJECT("object", IdSpace.OBJECT),
    RESOURCE("resource", IdSpace.RESOURCE),
    VEHICLE("vehicle", IdSpace.VEHICLE),
    ANIMAL("animal", IdSpace.ANIMAL),
    EFFECT("effect", IdSpace.EFFECT),
    SPAWN_TABLE("spawn table", IdSpace.SPAWN),
    DIALOGUE("dialogue", IdSpace.NPC),
    QUEST("quest", IdSpace.NPC),
    VENDOR("vendor", IdSpace.NPC),
    /** Or a spawn table of them. */
    REWARDS_LIST("rewards list", IdSpace.NONE),
    CURRENCY("currency", IdSpace.NONE),
    DIFFICULTY("difficulty asset", IdSpace.NONE),
    WEATHER("weather", IdSpace.NONE),
    /** An id is an item's; a GUID may also be a spawn table's. */
    ITEM_OR_TABLE("item", IdSpace.ITEM),
    /** An entry of a spawn table. An id is looked up among whatever the table is rolled for. */
    SPAWNED("item", IdSpace.ITEM),
    ASSET("asset", IdSpace.NONE),
    /** By its place in Flags.dat. */
    AREA("navigation area"),
    /** By its unique id. */
    ZOMBIE_TABLE("zombie table"),
    /** By its place in Items.dat. */
    ITEM_TABLE("item table"),
    SPAWNPOINT("spawnpoint"),
    /** A spawnpoint, or else a location. */
    RESPAWN("spawnpoint or location"),
    EXIT("teleporter exit"),
    VOLUME("NPC area"),
    FLAG("flag"),
    /** By its index in the same dialogue. */
    RESPONSE("response"),
    MESSAGE("message");

    /** What a reference to a removed area becomes, so that it never comes to mean another. 255 means any area. */
    public static final int NO_AREA = 254;

    private final String label;
    private final IdSpace space;
    private final boolean asset;

    ReferenceKind(String label, IdSpace space) {
        this.label = label;
        this.space = space;
        asset = true;
    }

    ReferenceKind(String label) {
        this.label = label;
        space = IdSpace.NONE;
        asset = false;
    }

    public String label() {
        return label;
    }

    /** Where its legacy ids are looked up. */
    public IdSpace space() {
        return space;
    }

    public boolean isAsset() {
        return asset;
    }

    /** One spelling for all that name the same thing; empty for a value that means none, or any. */
    public String normalise(String text) {
        String value = text.strip();
        if (this == SPAWNPOINT || this == RESPAWN || this == EXIT || this == VOLUME) {
            return this == EXIT || this == VOLUME ? text : text.toLowerCase(Locale.ROOT);
        }
        if (asset && value.length() >= 32) {
            return Guid.parse(value)
                    .map(guid -> guid.isNone() ? "" : guid.toString())
                    .orElse(value);
        }
        int number = NumberUtils.toInt(value, -1);
        boolean none = number < 0 || (this == AREA ? number >= Limit.BYTE : number == 0 && (asset || this == FLAG));
        return none ? "" : Integer.toString(number);
    }

    /** The asset that a value leads to. As in the game, one of the wrong type counts as missing. */
    public Optional<Asset> resolve(Catalogue catalogue, String text) {
        String value = text.strip();
        return (!asset || value.isEmpty()
                        ? Optional.<Asset>empty()
                        : value.length() >= 32
                                ? Guid.parse(value).flatMap(catalogue::find)
                                : catalogue.find(space, NumberUtils.toInt(value)))
                .filter(this::accepts);
    }

    public boolean accepts(Asset found) {
        return switch (this) {
            case DIALOGUE -> found.is("Dialogue");
            case QUEST -> found.is("Quest");
            case VENDOR -> found.is("Vendor");
            case REWARDS_LIST -> found.is("RewardsList") || found.is("NPCRewards") || found.is("Spawn");
            case CURRENCY -> found.is("ItemCurrency");
            case DIFFICULTY -> found.is("ZombieDifficulty");
            case WEATHER -> found.type().contains("Weather");
            case ITEM_OR_TABLE -> found.space() == IdSpace.ITEM || found.is("Spawn");
            case SPAWNED, ASSET -> true;
            default -> asset && found.space() == space;
        };
    }
}
