package app.turnstone.check.terrain;

import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageHeader;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.LegacyMaterials;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.value.Vec3;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists tile files in the hierarchy again. */
final class TileLinks {
    private TileLinks() {}

    /** The coordinates that have a heightmap and are not listed. */
    static List<TileCoord> unlisted(Level level) {
        Set<TileCoord> listed =
                level.hierarchy().tiles().stream().map(ListedTile::coord).collect(Collectors.toSet());
        return level.parts()
                .map(Part::file)
                .filter(file -> file.kind() == LevelFile.Kind.HEIGHTS)
                .flatMap(file -> LevelFile.tileOf(file.path()).stream())
                .filter(at -> !listed.contains(at))
                .sorted()
                .toList();
    }

    /** Only the hierarchy knew each tile's materials, so these are those of a listed tile, or else the likeliest. */
    static Level relink(Level level, List<TileCoord> chosen) {
        List<Guid> materials = level.hierarchy().tiles().stream()
                .findFirst()
                .map(ListedTile::materials)
                .orElseGet(() -> level.has(LevelFile.LEGACY_MATERIALS)
                        ? LegacyMaterials.of(level.get(LevelFile.LEGACY_MATERIALS))
                        : Stream.of("Green", "Red", "Blue", "Yellow", "Purple", "Orange", "Black", "White")
                                .map(colour -> TerrainMaterials.named("Fallback_" + colour))
                                .toList());
        List<ListedTile> tiles = Stream.concat(
                        level.hierarchy().tiles().stream(),
                        unlisted(level).stream().filter(chosen::contains).map(at -> new ListedTile(at, materials)))
                .toList();
        Level linked = level.update(LevelFile.HIERARCHY, hierarchy -> withFoliage(hierarchy.withTiles(tiles), level));
        return linked.hasLegacyGround() ? keepTiles(linked) : linked;
    }

    static Level keepTiles(Level level) {
        return level.with(LevelFile.CONVERTED_MARKER, Bytes.utf8("1"));
    }

    static Place place(List<TileCoord> tiles) {
        Box box = Box.of(tiles.stream()
                .map(at -> Vec3.of(at.minX() + TileCoord.SIDE / 2.0, 0, at.minZ() + TileCoord.SIDE / 2.0)));
        return new Place.Spot(box.centre(), box.radius() + TileCoord.SIDE * 0.7);
    }

    static String names(List<TileCoord> tiles) {
        return Words.some(tiles.stream().map(at -> "(" + at + ")").toList(), 4);
    }

    /** Baked grass shows only where the hierarchy lists its tiles, which Foliage.blob also knows. */
    private static Hierarchy withFoliage(Hierarchy hierarchy, Level level) {
        if (hierarchy.first(ItemType.FOLIAGE_SYSTEM).isPresent()) {
            return hierarchy;
        }
        List<TileCoord> baked;
        try {
            baked = level.has(LevelFile.FOLIAGE) ? FoliageHeader.tiles(level.get(LevelFile.FOLIAGE)) : List.of();
        } catch (IOException | Refusal e) {
            return hierarchy;
        }
        return new Foliage(level.with(LevelFile.HIERARCHY, hierarchy.withFoliageSystem()))
                .listing(baked)
                .hierarchy();
    }
}
