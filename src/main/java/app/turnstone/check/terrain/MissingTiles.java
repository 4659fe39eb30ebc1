package app.turnstone.check.terrain;

import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.LegacyTerrain;
import app.turnstone.level.terrain.SplatTile;
import java.util.List;

/** Listed tiles without their files. */
public final class MissingTiles extends Rule {
    public MissingTiles() {
        super(RuleId.TERRAIN_MISSING_TILES, "Tiles that are listed but missing", GROUND, LevelFile.Kind.SPLATS);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        List<TileCoord> flat = missing(subject.level(), true);
        List<TileCoord> plain = missing(subject.level(), false);
        boolean same = flat.equals(plain);
        for (boolean heights : same ? List.of(true) : List.of(true, false)) {
            List<TileCoord> tiles = heights ? flat : plain;
            if (!tiles.isEmpty()) {
                found.add(warning(
                                heights ? LevelFile.heights(tiles.get(0)) : LevelFile.splats(tiles.get(0)),
                                are(tiles.size(), "listed tile") + " without a "
                                        + (same ? "heightmap and a splatmap" : heights ? "heightmap" : "splatmap")
                                        + ": " + TileLinks.names(tiles),
                                "The game logs a warning, and makes the ground there "
                                        + (heights ? "flat at height 0" : "all one material")
                                        + ". A snapshot may still have the files")
                        .at(TileLinks.place(tiles))
                        .offer("Write blank files", level -> blank(same ? blank(level, false) : level, heights)));
            }
        }
    }

    private static List<TileCoord> missing(Level level, boolean heights) {
        List<TileCoord> converted =
                level.hasLegacyGround() ? LegacyTerrain.coords(level.info().size()) : List.of();
        return level.hierarchy().tiles().stream()
                .map(ListedTile::coord)
                .distinct()
                .filter(at ->
                        !converted.contains(at) && !level.has(heights ? LevelFile.heights(at) : LevelFile.splats(at)))
                .toList();
    }

    private static Level blank(Level level, boolean heights) {
        Level next = level;
        for (TileCoord at : missing(level, heights)) {
            next = next.withPart(
                    heights
                            ? Part.present(LevelFile.heights(at), HeightTile.FLAT)
                            : Part.present(LevelFile.splats(at), SplatTile.PLAIN));
        }
        return next;
    }
}
