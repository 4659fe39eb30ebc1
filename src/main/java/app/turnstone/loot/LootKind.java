package app.turnstone.loot;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.IdentityCache;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** The kinds of thing that a balance pass looks at. */
public enum LootKind {
    FOOD("Food", "Food"),
    WATER("Water", "Water"),
    MEDICINE("Medicine", "Medical"),
    MELEE("Melee", "Melee"),
    GUNS("Guns", "Gun"),
    /** With the boxes that refill magazines. */
    AMMUNITION("Ammunition", "Magazine"),
    CLOTHES("Clothes", "Hat Pants Shirt Backpack Vest Mask Glasses"),
    FUEL("Fuel", "Fuel"),
    VEHICLES("Vehicles", "");

    private static final IdentityCache<Catalogue, Map<Spawnable, LootKind>> KINDS = new IdentityCache<>();

    private final String label;
    private final List<String> types;

    LootKind(String label, String types) {
        this.label = label;
        this.types = List.of(StringUtils.split(types));
    }

    public String label() {
        return label;
    }

    /** Where the map puts things of this kind. */
    public Source source() {
        return this == VEHICLES ? Source.VEHICLE_POINTS : Source.ITEM_POINTS;
    }

    /** Of every installed thing that is of one of these kinds. */
    public static Map<Spawnable, LootKind> ofAll(Catalogue catalogue) {
        return KINDS.get(catalogue, LootKind::sort);
    }

    public LootChoice things(Catalogue catalogue) {
        return new LootChoice(
                label,
                ofAll(catalogue).entrySet().stream()
                        .filter(thing -> thing.getValue() == this)
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toSet()));
    }

    private static Map<Spawnable, LootKind> sort(Catalogue catalogue) {
        Map<String, LootKind> byType = new HashMap<>();
        Stream.of(values()).forEach(kind -> kind.types.forEach(type -> byType.put(type, kind)));
        Map<Spawnable, LootKind> kinds = new HashMap<>();
        for (Asset asset : catalogue.assets()) {
            LootKind kind = asset.space() == IdSpace.VEHICLE
                    ? VEHICLES
                    : asset.space() == IdSpace.ITEM
                            ? byType.get(Strings.CS.removeEnd(Strings.CS.removeStart(asset.type(), "Item"), "Asset"))
                            : null;
            if (kind != null && Spawnable.is(asset, catalogue)) {
                kinds.put(Spawnable.of(asset), kind);
                if (kind == AMMUNITION) {
                    Guns.supplies(asset)
                            .filter(box -> box.asset(catalogue)
                                    .filter(item ->
                                            item.is("Supply") && item.body().integer("Amount", 1) > 1)
                                    .isPresent())
                            .forEach(box -> kinds.put(box, AMMUNITION));
                }
            }
        }
        return kinds;
    }
}
