package app.turnstone.assets;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** A range of 16-bit legacy ids. Item 4 and spawn table 4 are unrelated. */
public enum IdSpace {
    ITEM(
            2000,
            "Hat Pants Shirt Backpack Vest Mask Glasses Gun Sight Tactical Grip Barrel Magazine Food Water Medical Melee Fuel "
                    + "Tool Vehicle_Repair_Tool Vehicle_Paint_Tool Vehicle_Lockpick_Tool Barricade Storage Tank Generator Beacon Farm Trap "
                    + "Structure Supply Throwable Grower Optic Refill Fisher Cloud Map Compass Key Box Arrest_Start Arrest_End Detonator "
                    + "Charge Library Filter Sentry Tire Oil_Pump",
            ""),
    OBJECT(0, "Small Medium Large Decal NPC", "ObjectAsset ObjectNPCAsset"),
    RESOURCE(50, "Resource", "ResourceAsset"),
    VEHICLE(0, "Vehicle", "VehicleAsset VehicleRedirectorAsset"),
    ANIMAL(50, "Animal", "AnimalAsset"),
    EFFECT(200, "Effect", "EffectAsset"),
    MYTHIC(500, "Mythic", "MythicAsset"),
    SKIN(2000, "Skin", "SkinAsset"),
    SPAWN(0, "Spawn", "SpawnAsset"),
    NPC(2000, "Dialogue Quest Vendor", "DialogueAsset QuestAsset VendorAsset"),
    /** Assets that have a GUID only. */
    NONE(0, "RewardsList ServerCuration Tag Road Redirector", "");

    private final int reservedBelow;
    private final Set<String> shortTypes;
    private final Set<String> classes;

    IdSpace(int reservedBelow, String shortTypes, String classes) {
        this.reservedBelow = reservedBelow;
        this.shortTypes = Set.of(StringUtils.split(shortTypes));
        this.classes = Set.of(StringUtils.split(classes.toLowerCase(Locale.ROOT)));
    }

    /** Ids below this belong to the base game. */
    public int reservedBelow() {
        return reservedBelow;
    }

    public String label() {
        return this == SPAWN ? "spawn table" : this == NPC ? "NPC asset" : name().toLowerCase(Locale.ROOT);
    }

    /** Short types are case-sensitive. */
    public static Optional<IdSpace> ofShortType(String type) {
        return Arrays.stream(values())
                .filter(space -> space.shortTypes.contains(type))
                .findFirst();
    }

    public static IdSpace ofClass(String simpleName) {
        String name = simpleName.toLowerCase(Locale.ROOT);
        if (name.startsWith("item") && name.endsWith("asset") && !name.equals("itemcurrencyasset")) {
            return ITEM;
        }
        return Arrays.stream(values())
                .filter(space -> space.classes.contains(name))
                .findFirst()
                .orElse(NONE);
    }
}
