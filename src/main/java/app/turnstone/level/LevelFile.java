package app.turnstone.level;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.config.ConfigDocument;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.spawn.ZombieTables;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.HoleTile;
import app.turnstone.level.terrain.LegacyImage;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.world.Buildables;
import app.turnstone.level.world.EditorState;
import app.turnstone.level.world.LegacyNodes;
import app.turnstone.level.world.LevelInfo;
import app.turnstone.level.world.LevelObjects;
import app.turnstone.level.world.Lighting;
import app.turnstone.level.world.NavBounds;
import app.turnstone.level.world.NavFlags;
import app.turnstone.level.world.NavZombies;
import app.turnstone.level.world.RoadMaterials;
import app.turnstone.level.world.Roads;
import app.turnstone.level.world.Trees;
import app.turnstone.level.world.Visibility;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Names a file of a level folder and the type of its content. Paths are relative to the folder, with forward slashes. */
public final class LevelFile<T> {
    /** Which reader and writer a file takes. */
    public enum Kind {
        INFO,
        CONFIG,
        HIERARCHY,
        OBJECTS,
        BUILDABLES,
        VISIBILITY,
        LIGHTING,
        ROAD_MATERIALS,
        ROADS,
        NAV_BOUNDS,
        NAV_FLAGS,
        NAV_ZOMBIES,
        NODES,
        TREES,
        ITEM_TABLES,
        ITEM_POINTS,
        PLAYERS,
        ZOMBIE_TABLES,
        ZOMBIE_POINTS,
        VEHICLES,
        ANIMALS,
        EDITOR_VIEW,
        EDITOR_SNAPPING,
        EDITOR_BRUSH,
        HEIGHTS,
        SPLATS,
        HOLES,
        LEGACY_IMAGE,
        LEGACY_BYTES,
        /** Kept as bytes on disk without being understood: navmeshes, foliage, bundles, pictures, language files. */
        CARRIED
    }

    private static final Map<String, LevelFile<?>> FIXED = new LinkedHashMap<>();
    private static final Pattern TILE =
            Pattern.compile("Landscape/\\w+/Tile_(-?\\d{1,9})_(-?\\d{1,9})[._].*", Pattern.CASE_INSENSITIVE);

    public static final LevelFile<LevelInfo> INFO = fixed("Level.dat", Kind.INFO, () -> LevelInfo.EMPTY);
    public static final LevelFile<ConfigDocument> CONFIG =
            fixed("Config.json", Kind.CONFIG, () -> ConfigDocument.EMPTY);
    public static final LevelFile<Hierarchy> HIERARCHY =
            fixed("Level.hierarchy", Kind.HIERARCHY, () -> Hierarchy.EMPTY);
    public static final LevelFile<LevelObjects> OBJECTS =
            fixed("Level/Objects.dat", Kind.OBJECTS, () -> LevelObjects.EMPTY);
    public static final LevelFile<Buildables> BUILDABLES =
            fixed("Level/Buildables.dat", Kind.BUILDABLES, () -> Buildables.EMPTY);
    public static final LevelFile<Visibility> VISIBILITY =
            fixed("Level/Visibility.dat", Kind.VISIBILITY, () -> Visibility.EMPTY);
    public static final LevelFile<Lighting> LIGHTING =
            fixed("Environment/Lighting.dat", Kind.LIGHTING, () -> Lighting.EMPTY);
    public static final LevelFile<RoadMaterials> ROAD_MATERIALS =
            fixed("Environment/Roads.dat", Kind.ROAD_MATERIALS, () -> RoadMaterials.EMPTY);
    public static final LevelFile<Roads> ROADS = fixed("Environment/Paths.dat", Kind.ROADS, () -> Roads.EMPTY);
    public static final LevelFile<NavBounds> NAV_BOUNDS =
            fixed("Environment/Bounds.dat", Kind.NAV_BOUNDS, () -> NavBounds.EMPTY);
    public static final LevelFile<NavFlags> NAV_FLAGS =
            fixed("Environment/Flags.dat", Kind.NAV_FLAGS, () -> NavFlags.EMPTY);
    public static final LevelFile<NavZombies> NAV_ZOMBIES =
            fixed("Environment/Flags_Data.dat", Kind.NAV_ZOMBIES, () -> NavZombies.EMPTY);
    public static final LevelFile<LegacyNodes> NODES =
            fixed("Environment/Nodes.dat", Kind.NODES, () -> LegacyNodes.EMPTY);
    public static final LevelFile<Trees> TREES = fixed("Terrain/Trees.dat", Kind.TREES, () -> Trees.EMPTY);
    public static final LevelFile<Spawns> ITEM_TABLES = spawns("Spawns/Items.dat", Kind.ITEM_TABLES, 4);
    public static final LevelFile<Spawns> ITEM_POINTS = spawns("Spawns/Jars.dat", Kind.ITEM_POINTS, 4);
    public static final LevelFile<Spawns> PLAYERS = spawns("Spawns/Players.dat", Kind.PLAYERS, 4);
    public static final LevelFile<ZombieTables> ZOMBIE_TABLES =
            fixed("Spawns/Zombies.dat", Kind.ZOMBIE_TABLES, () -> ZombieTables.EMPTY);
    public static final LevelFile<Spawns> ZOMBIE_POINTS = spawns("Spawns/Animals.dat", Kind.ZOMBIE_POINTS, 1);
    public static final LevelFile<Spawns> VEHICLES = spawns("Spawns/Vehicles.dat", Kind.VEHICLES, 4);
    public static final LevelFile<Spawns> ANIMALS = spawns("Spawns/Fauna.dat", Kind.ANIMALS, 3);
    public static final LevelFile<EditorState.View> EDITOR_VIEW =
            fixed("Editor/Camera.dat", Kind.EDITOR_VIEW, () -> EditorState.View.EMPTY);
    public static final LevelFile<EditorState.Snapping> EDITOR_SNAPPING =
            fixed("Editor/Objects.dat", Kind.EDITOR_SNAPPING, () -> EditorState.Snapping.EMPTY);
    public static final LevelFile<EditorState.SpawnBrush> EDITOR_BRUSH =
            fixed("Editor/Spawns.dat", Kind.EDITOR_BRUSH, () -> EditorState.SpawnBrush.EMPTY);
    public static final LevelFile<Bytes> LEGACY_ENCODINGS =
            fixed("Terrain/Heights.dat", Kind.LEGACY_BYTES, () -> Bytes.EMPTY);
    public static final LevelFile<Bytes> LEGACY_MATERIALS =
            fixed("Terrain/Materials.unity3d", Kind.LEGACY_BYTES, () -> Bytes.EMPTY);

    /** While it exists, the game leaves legacy terrain alone. */
    public static final LevelFile<Blob> CONVERTED_MARKER =
            fixed("Terrain/TerrainWasAutoConverted.txt", Kind.CARRIED, () -> Bytes.EMPTY);

    /** While it exists, the game's editor opens the level for anyone. */
    public static final LevelFile<Blob> UNLOCKER = fixed(".unlocker", Kind.CARRIED, () -> Bytes.EMPTY);

    public static final LevelFile<Blob> FOLIAGE = fixed("Foliage.blob", Kind.CARRIED, () -> Bytes.EMPTY);

    /** The textures of roads that have no road asset. */
    public static final LevelFile<Blob> ROAD_BUNDLE =
            fixed("Environment/Roads.unity3d", Kind.CARRIED, () -> Bytes.EMPTY);
    /** What a team shares and the game has no place for. It is not hashed, and is left out of releases. */
    public static final LevelFile<Blob> TEAM = carried("Turnstone.json");

    static {
        for (String sheet : List.of("", "2")) {
            for (String name :
                    List.of("Heightmap%s", "Alphamap%s_0", "Alphamap%s_1", "Alphamap%sHQ_0", "Alphamap%sHQ_1")) {
                fixed("Terrain/" + name.replace("%s", sheet) + ".png", Kind.LEGACY_IMAGE, () -> LegacyImage.MISSING);
            }
        }
    }

    private final String path;
    private final Kind kind;
    private final Supplier<T> empty;

    private LevelFile(String path, Kind kind, Supplier<T> empty) {
        this.path = path;
        this.kind = kind;
        this.empty = empty;
    }

    private static <T> LevelFile<T> fixed(String path, Kind kind, Supplier<T> empty) {
        LevelFile<T> file = new LevelFile<>(path, kind, empty);
        FIXED.put(path.toLowerCase(Locale.ROOT), file);
        return file;
    }

    private static LevelFile<Spawns> spawns(String path, Kind kind, int newest) {
        Spawns empty = Spawns.empty(newest);
        return fixed(path, kind, () -> empty);
    }

    public static LevelFile<HeightTile> heights(TileCoord tile) {
        return new LevelFile<>(
                "Landscape/Heightmaps/" + stem(tile) + "_Source.heightmap", Kind.HEIGHTS, () -> HeightTile.FLAT);
    }

    public static LevelFile<SplatTile> splats(TileCoord tile) {
        return new LevelFile<>(
                "Landscape/Splatmaps/" + stem(tile) + "_Source.splatmap", Kind.SPLATS, () -> SplatTile.PLAIN);
    }

    public static LevelFile<HoleTile> holes(TileCoord tile) {
        return new LevelFile<>("Landscape/Holes/" + stem(tile) + ".bin", Kind.HOLES, () -> HoleTile.SOLID);
    }

    /** A tile's three files, in the order in which they are hashed. */
    public static List<LevelFile<?>> ofTile(TileCoord tile) {
        return List.of(heights(tile), splats(tile), holes(tile));
    }

    private static String stem(TileCoord tile) {
        return "Tile_" + tile.x() + "_" + tile.y();
    }

    public static LevelFile<Blob> navmesh(int flagIndex) {
        return carried("Environment/Navigation_" + flagIndex + ".dat");
    }

    static LevelFile<LegacyImage> legacyImage(String name) {
        return new LevelFile<>("Terrain/" + name + ".png", Kind.LEGACY_IMAGE, () -> LegacyImage.MISSING);
    }

    /** A file that is kept as bytes, such as English.dat or something under Bundles/. */
    public static LevelFile<Blob> carried(String path) {
        return new LevelFile<>(path, Kind.CARRIED, () -> Bytes.EMPTY);
    }

    /** The files that have one name in every level. */
    public static List<LevelFile<?>> fixedFiles() {
        return List.copyOf(FIXED.values());
    }

    /** Whatever lies at this path. */
    public static LevelFile<?> of(String path) {
        return knownAs(path).filter(file -> file.path.equals(path)).orElseGet(() -> carried(path));
    }

    /** The file of the format that has this path in any letter case. */
    public static Optional<LevelFile<?>> knownAs(String path) {
        LevelFile<?> fixed = FIXED.get(path.toLowerCase(Locale.ROOT));
        if (fixed != null) {
            return Optional.of(fixed);
        }
        return tileOf(path)
                .flatMap(tile -> ofTile(tile).stream()
                        .filter(file -> file.path.equalsIgnoreCase(path))
                        .findFirst());
    }

    /** The coordinate in the name of a tile's file. */
    public static Optional<TileCoord> tileOf(String path) {
        if (!Strings.CI.startsWith(path, "Landscape/")) {
            return Optional.empty();
        }
        Matcher tile = TILE.matcher(path);
        return tile.matches()
                ? Optional.of(new TileCoord(Integer.parseInt(tile.group(1)), Integer.parseInt(tile.group(2))))
                : Optional.empty();
    }

    public String path() {
        return path;
    }

    /** The path's last part. */
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public Kind kind() {
        return kind;
    }

    /** What the game uses where the file is missing. */
    public T empty() {
        return empty.get();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LevelFile<?> file && path.equals(file.path);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }

    @Override
    public String toString() {
        return path;
    }

    /** Whether a path is among those where the game's editor keeps its own state, which plays no part in the map. */
    public static boolean isEditorState(String path) {
        return path.startsWith("Editor/");
    }
}
