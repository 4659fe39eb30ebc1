package app.turnstone.check.terrain;

import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.edit.terrain.LegacyConversion;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import java.util.List;

/** The map has tiles, and is still marked for conversion from legacy terrain. */
public final class OverwrittenTiles extends Rule {
    public OverwrittenTiles() {
        super(RuleId.TERRAIN_OVERWRITTEN_TILES, "Tiles that legacy conversion overwrites", GROUND);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        List<TileCoord> tiles = LegacyConversion.tilesInTheWay(level);
        if (!tiles.isEmpty() && !level.hierarchy().tiles().isEmpty()) {
            boolean images = level.has(LevelFile.of("Terrain/Heightmap.png"));
            found.add(error(
                            LevelFile.CONVERTED_MARKER,
                            are(tiles.size(), "tile") + " replaced at every load, because "
                                    + (subject.canRead(LevelFile.CONFIG)
                                            ? "Use_Legacy_Ground is on"
                                            : "a rejected Config.json turns Use_Legacy_Ground on")
                                    + " and " + LevelFile.CONVERTED_MARKER.name() + " is missing",
                            "The game puts " + (images ? "the old terrain" : "a flat sheet")
                                    + " in their place, and a save in its editor makes that permanent")
                    .at(TileLinks.place(tiles))
                    .with(new Fix("Keep the tiles", !images, "", TileLinks::keepTiles))
                    .offer("Replace them with the old terrain", LegacyConversion::convert));
        }
    }
}
