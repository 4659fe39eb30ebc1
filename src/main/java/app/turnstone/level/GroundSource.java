package app.turnstone.level;

import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.LegacyImage.Pixels;
import app.turnstone.level.terrain.LegacyMaterials;
import app.turnstone.level.terrain.LegacyTerrain;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.LevelSize;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Puts a level's ground together from its tile files or its legacy images. */
final class GroundSource {
    /** The tiles made of the legacy images; {@code painted} says whether they bring splats and materials too. */
    record Converted(List<Tile> tiles, boolean painted) {}

    private GroundSource() {}

    static Ground assemble(Level level, Supplier<Converted> legacy) {
        Map<TileCoord, Tile> tiles = new LinkedHashMap<>();
        for (ListedTile listed : level.hierarchy().tiles()) {
            TileCoord at = listed.coord();
            tiles.putIfAbsent(
                    at,
                    new Tile(
                            at,
                            level.get(LevelFile.heights(at)),
                            level.get(LevelFile.splats(at)),
                            level.get(LevelFile.holes(at)),
                            listed.materials()));
        }
        if (level.hasLegacyGround()) {
            Converted converted = legacy.get();
            for (Tile tile : converted.tiles()) {
                tiles.merge(
                        tile.coord(),
                        tile,
                        (listed, made) -> converted.painted()
                                ? made.withHoles(listed.holes())
                                : new Tile(
                                        listed.coord(),
                                        made.heights(),
                                        listed.splats(),
                                        listed.holes(),
                                        listed.materials()));
            }
        }
        return new Ground(tiles.values()).cutBy(level.volumes(ItemType.LANDSCAPE_HOLE));
    }

    static Converted convert(Level level) {
        LevelSize size = level.info().size();
        byte[] encodings = Arrays.copyOf(level.get(LevelFile.LEGACY_ENCODINGS).array(), 2);
        LegacyTerrain terrain = new LegacyTerrain(
                size,
                LegacyTerrain.Sheet.inner(
                        size, pixels(level, "Heightmap"), encodings[0] != 0, weights(level, "Alphamap")),
                LegacyTerrain.Sheet.outer(
                        size, pixels(level, "Heightmap2"), encodings[1] != 0, weights(level, "Alphamap2")),
                LegacyMaterials.of(level.get(LevelFile.LEGACY_MATERIALS)));
        return new Converted(terrain.toTiles(), terrain.isPainted());
    }

    private static List<Pixels> weights(Level level, String stem) {
        return Stream.of("_0", "_1")
                .map(number -> pixels(
                        level,
                        level.has(LevelFile.legacyImage(stem + "HQ" + number)) ? stem + "HQ" + number : stem + number))
                .toList();
    }

    private static Pixels pixels(Level level, String name) {
        return level.get(LevelFile.legacyImage(name)).pixels();
    }
}
