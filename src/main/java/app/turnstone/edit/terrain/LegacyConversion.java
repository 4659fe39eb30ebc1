package app.turnstone.edit.terrain;

import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.level.LegacySize;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.LegacyTerrain;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Turns legacy terrain into tiles for good, as a save in the game's editor does. */
public final class LegacyConversion {
    private LegacyConversion() {}

    /** The level ready for a terrain edit. Refuses where converting would replace tiles, or rests on a damaged file. */
    public static Level ifNeeded(Level level) {
        if (!level.hasLegacyGround()) {
            return level;
        }
        level.require(LevelFile.CONFIG);
        List<TileCoord> replaced = tilesInTheWay(level);
        if (!replaced.isEmpty()) {
            throw new Refusal(
                    "This map uses legacy terrain, and converting it would replace "
                            + Words.count(replaced.size(), "tile")
                            + " that it also has. Choose between the two first, in the Problems panel or with \"turnstone check --fix --rule terrain.overwritten-tiles\"");
        }
        return convert(level);
    }

    /** The tiles with files of their own that the game overwrites at every load of a legacy level. */
    public static List<TileCoord> tilesInTheWay(Level level) {
        return LegacyTerrain.coords(level.info().size()).stream()
                .filter(at -> level.hasLegacyGround() && level.has(LevelFile.heights(at)))
                .toList();
    }

    /** Converts even over existing tiles. */
    public static Level convert(Level legacy) {
        LevelFile.fixedFiles().stream()
                .filter(file -> Set.of(
                                LevelFile.Kind.INFO,
                                LevelFile.Kind.CONFIG,
                                LevelFile.Kind.LEGACY_IMAGE,
                                LevelFile.Kind.LEGACY_BYTES)
                        .contains(file.kind()))
                .forEach(legacy::require);
        LegacySize.requireFit(legacy, "The map");
        Level level = legacy;
        for (TileCoord at : LegacyTerrain.coords(legacy.info().size())) {
            Tile tile = Objects.requireNonNull(legacy.ground().tile(at));
            level = TileEdits.withFiles(level, at, tile.heights(), tile.splats());
        }
        List<ListedTile> listed =
                legacy.ground().tiles().stream().map(Tile::listing).toList();
        return level.update(
                        LevelFile.HIERARCHY,
                        hierarchy -> withFoliage(
                                hierarchy.withTiles(listed), legacy.info().size()))
                .with(LevelFile.CONVERTED_MARKER, Bytes.utf8("1"));
    }

    private static Hierarchy withFoliage(Hierarchy hierarchy, LevelSize size) {
        if (hierarchy.first(ItemType.FOLIAGE_SYSTEM).isPresent()) {
            return hierarchy;
        }
        boolean additive = hierarchy.items(ItemType.FOLIAGE_VOLUME).stream()
                .anyMatch(volume -> volume.text("Mode").equals("ADDITIVE"));
        HierarchyItem everywhere = HierarchyItem.create(ItemType.FOLIAGE_VOLUME, Vec3.ZERO)
                .withScale(new Vec3(size.side(), 2048, size.side()))
                .with("Mode", "ADDITIVE");
        return hierarchy.withFoliageSystem().plus(additive ? List.of() : List.of(everywhere));
    }
}
