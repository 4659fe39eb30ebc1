package app.turnstone.level.hierarchy;

import static app.turnstone.level.hierarchy.ItemField.bool;
import static app.turnstone.level.hierarchy.ItemField.choice;
import static app.turnstone.level.hierarchy.ItemField.guid;
import static app.turnstone.level.hierarchy.ItemField.idOrGuid;
import static app.turnstone.level.hierarchy.ItemField.number;
import static app.turnstone.level.hierarchy.ItemField.text;

import app.turnstone.base.Guid;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Every type of hierarchy item that the game knows, with its own keys in written order. */
public enum ItemType {
    ARENA_COMPACTOR("SDG.Unturned.ArenaCompactorVolume", "Arena circle", Family.SPHERE),
    CARTOGRAPHY("SDG.Unturned.CartographyVolume", "Map picture area", Family.BOX),
    CULLING(
            "SDG.Unturned.CullingVolume",
            "Culling volume",
            Family.VOLUME,
            number("Cull_Distance", "Cull distance (m)", "64").whenAbsent("0"),
            bool("Include_Large_Objects", "Hides large objects too", false)),
    HORDE_PURCHASE(
            "SDG.Unturned.HordePurchaseVolume",
            "Horde shop",
            Family.VOLUME,
            ItemField.of("Item_ID", "Item id", ItemField.Type.U16, "0"),
            ItemField.of("Cost", "Cost (experience)", ItemField.Type.U32, "0")),
    NO_STRUCTURES("SDG.Unturned.NoStructuresVolume", "No-structures volume", Family.VOLUME),
    NPC_OVERLAP("SDG.Unturned.NPCOverlapVolume", "NPC area", Family.VOLUME, text("ID", "ID")),
    OXYGEN(
            "SDG.Unturned.OxygenVolume",
            "Oxygen volume",
            Family.VOLUME,
            number("Falloff", "Falloff (m)", "0"),
            bool("Is_Breathable", "Breathable", true).whenAbsent("false")),
    SAFEZONE(
            "SDG.Unturned.SafezoneVolume",
            "Safezone",
            Family.VOLUME,
            bool("No_Weapons", "No weapons", true),
            bool("No_Buildables", "No building", true),
            bool("No_Incoming_Damage", "No incoming damage", true)),
    AMBIANCE(
            "SDG.Framework.Devkit.AmbianceVolume",
            "Ambiance volume",
            Family.VOLUME,
            number("Falloff", "Falloff (m)", "0"),
            idOrGuid("Ambiance_ID", "Sound effect"),
            bool("No_Water", "No water", false),
            bool("No_Lighting", "No lighting", false),
            ItemField.of("Weather_Mask", "Weather mask", ItemField.Type.U32, "4294967295"),
            choice("Override_Fog_Mode", "Fog override", "None", "None Constant PerTimeOfDay"),
            ItemField.of("Fog_Color", "Fog colour", ItemField.Type.COLOUR, "255 255 255 255")
                    .whenAbsent("0 0 0 0"),
            number("Fog_Intensity", "Fog intensity", "0"),
            bool("Override_Atmospheric_Fog", "Overrides sky fog", false),
            bool("Enable_Falloff", "Uses falloff", false),
            ItemField.of("Priority", "Priority", ItemField.Type.I32, "0"),
            number("Audio_FadeIn", "Sound fade-in (s)", "2"),
            number("Audio_FadeOut", "Sound fade-out (s)", "2"),
            number("Fog_FadeIn", "Fog fade-in (s)", "20"),
            number("Fog_FadeOut", "Fog fade-out (s)", "8"),
            number("Lighting_FadeIn", "Light fade-in (s)", "4"),
            number("Lighting_FadeOut", "Light fade-out (s)", "4")),
    DEADZONE(
            "SDG.Framework.Devkit.DeadzoneVolume",
            "Deadzone",
            Family.VOLUME,
            choice("Deadzone_Type", "Kind", "DefaultRadiation", "DefaultRadiation FullSuitRadiation"),
            number("UnprotectedDamagePerSecond", "Damage, unprotected (/s)", "0"),
            number("ProtectedDamagePerSecond", "Damage, protected (/s)", "0"),
            number("UnprotectedRadiationPerSecond", "Radiation, unprotected (/s)", "6.25"),
            number("MaskFilterDamagePerSecond", "Filter wear (/s)", "0.4")),
    EFFECT(
            "SDG.Framework.Devkit.EffectVolume",
            "Effect volume",
            Family.BOX,
            idOrGuid("ID", "Effect"),
            number("Emission", "Emission factor", "1"),
            number("Audio_Range", "Sound range factor", "1")),
    KILL(
            "SDG.Framework.Devkit.KillVolume",
            "Kill volume",
            Family.VOLUME,
            bool("Kill_Players", "Kills players", true).whenAbsent("false"),
            bool("Kill_Zombies", "Kills zombies", true).whenAbsent("false"),
            bool("Kill_Animals", "Kills animals", true).whenAbsent("false"),
            bool("Kill_Vehicles", "Destroys vehicles", false),
            choice(
                    "Death_Cause",
                    "Cause of death",
                    "BURNING",
                    "BLEEDING BONES FREEZING BURNING FOOD WATER GUN MELEE ZOMBIE ANIMAL SUICIDE KILL INFECTION PUNCH "
                            + "BREATH ROADKILL VEHICLE GRENADE SHRED LANDMINE ARENA MISSILE CHARGE SPLASH SENTRY ACID "
                            + "BOULDER BURNER SPIT SPARK")),
    NAV_CLIP("SDG.Framework.Devkit.NavClipVolume", "Navigation clip", Family.VOLUME),
    NPC_REWARD(
            "SDG.Framework.Devkit.NPCRewardVolume",
            "NPC reward volume",
            Family.VOLUME,
            guid("AssetGuid", "Rewards list"),
            bool("ShouldAffectVehiclePassengers", "Affects passengers", false)),
    PLAYER_CLIP(
            "SDG.Framework.Devkit.PlayerClipVolume",
            "Player clip",
            Family.VOLUME,
            bool("Block_Player", "Blocks players", true)),
    TELEPORTER_ENTRANCE(
            "SDG.Framework.Devkit.TeleporterEntranceVolume",
            "Teleporter entrance",
            Family.VOLUME,
            text("Pair_Id", "Exit ID")),
    TELEPORTER_EXIT("SDG.Framework.Devkit.TeleporterExitVolume", "Teleporter exit", Family.VOLUME, text("Id", "ID")),
    UNDERGROUND_WHITELIST("SDG.Framework.Devkit.UndergroundWhitelistVolume", "Underground whitelist", Family.VOLUME),
    FOLIAGE_VOLUME(
            "SDG.Framework.Foliage.FoliageVolume",
            "Foliage volume",
            Family.VOLUME,
            choice("Mode", "Mode", "SUBTRACTIVE", "ADDITIVE SUBTRACTIVE"),
            bool("Instanced_Meshes", "Grass and pebbles", true),
            bool("Resources", "Trees", true),
            bool("Objects", "Objects", true)),
    LANDSCAPE_HOLE("SDG.Framework.Landscapes.LandscapeHoleVolume", "Terrain hole (obsolete)", Family.BOX),
    WATER(
            "SDG.Framework.Water.WaterVolume",
            "Water",
            Family.VOLUME,
            bool("Is_Surface_Visible", "Surface is visible", true).whenAbsent("false"),
            bool("Is_Reflection_Visible", "Reflects", false),
            bool("Is_Sea_Level", "Is the sea level", false),
            choice("Water_Type", "Kind", "SALTY", "EMPTY CLEAN SALTY DIRTY"),
            guid("Fish_Spawn_Table", "Fish table"),
            number("Fishing_Minimum_Depth_Override", "Least fishing depth (m)", "-1")
                    .leftOutWhenNew()),
    AIRDROP("SDG.Unturned.AirdropDevkitNode", "Airdrop marker", Family.NODE, idOrGuid("SpawnTable_ID", "Cargo table")),
    LOCATION(
            "SDG.Unturned.LocationDevkitNode",
            "Location",
            Family.NODE,
            text("LocationName", "Name"),
            bool("IsVisibleOnMap", "Shown on the map", true)),
    SPAWNPOINT("SDG.Framework.Devkit.Spawnpoint", "Named point", Family.NODE, text("ID", "ID")),
    WORLD_OBJECT(
            "SDG.Framework.Devkit.DevkitHierarchyWorldObject",
            "Object (obsolete form)",
            Family.OBJECT,
            guid("GUID", "Asset"),
            choice("Origin", "Origin", "MANUAL", "MANUAL GENERATED PAINTED"),
            ItemField.of(
                    "Custom_Material_Override", "Material palette", ItemField.Type.REFERENCE, Guid.NONE.toString()),
            ItemField.of("Material_Index_Override", "Material index", ItemField.Type.I32, "-1")),
    LANDSCAPE("SDG.Framework.Landscapes.Landscape", "Landscape", Family.SYSTEM),
    FOLIAGE_SYSTEM("SDG.Framework.Foliage.FoliageSystem", "Foliage system", Family.SYSTEM);

    /** {@code BOX} and {@code SPHERE} are volumes for which the game's editor offers only that shape. */
    public enum Family {
        VOLUME,
        BOX,
        SPHERE,
        NODE,
        OBJECT,
        SYSTEM
    }

    private static final String ASSEMBLY = ", Assembly-CSharp, Version=0.0.0.0, Culture=neutral, PublicKeyToken=null";
    private static final Map<String, ItemType> BY_CLASS =
            Stream.of(values()).collect(Collectors.toUnmodifiableMap(type -> type.className, type -> type));
    private static final Map<String, ItemType> RENAMED = Map.of(
            "SDG.Framework.Landscapes.PlayerClipVolume" + ASSEMBLY, PLAYER_CLIP,
            "SDG.Framework.Foliage.KillVolume" + ASSEMBLY, KILL);

    private final String className;
    private final String label;
    private final Family family;
    private final List<ItemField> fields;

    ItemType(String className, String label, Family family, ItemField... fields) {
        this.className = className;
        this.label = label;
        this.family = family;
        this.fields = List.of(fields);
    }

    /** The type that the game resolves an item's {@code Type} text to. */
    public static Optional<ItemType> of(String typeText) {
        if (StringUtils.containsAny(typeText, '/', '\\', ':')) {
            return Optional.empty();
        }
        return Optional.ofNullable(BY_CLASS.get(StringUtils.substringBefore(typeText, ',')))
                .or(() -> Optional.ofNullable(RENAMED.get(typeText)));
    }

    String typeText() {
        return className + ASSEMBLY;
    }

    public String label() {
        return label;
    }

    public Family family() {
        return family;
    }

    public boolean isVolume() {
        return family == Family.VOLUME || family == Family.BOX || family == Family.SPHERE;
    }

    public List<ItemField> fields() {
        return fields;
    }

    public ItemField field(String key) {
        return fields.stream()
                .filter(field -> field.key().equals(key))
                .findFirst()
                .orElseThrow();
    }
}
