package app.turnstone.check.world;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import java.util.List;

/** Tile files that the hierarchy does not know of: leftovers, or the whole terrain once that file is lost. */
public final class UnlistedTiles extends Rule {
    public UnlistedTiles() {
        super(RuleId.TERRAIN_UNLISTED_TILES, "Tiles that are present but not listed", GROUND);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        List<TileCoord> tiles = TileLinks.unlisted(level);
        if (tiles.isEmpty() || !subject.canRead(LevelFile.HIERARCHY)) {
            return;
        }
        Fix relink = new Fix(
                "Re-link the tiles",
                level.hierarchy().tiles().isEmpty(),
                "Kept: the heights, paint and holes of " + Words.count(tiles.size(), "tile")
                        + ". Lost: which material each layer had, and whatever else Level.hierarchy held.",
                TileLinks::relink);
        if (relink.sure()) {
            found.add(error(
                            LevelFile.HIERARCHY,
                            (level.has(LevelFile.HIERARCHY)
                                            ? "Level.hierarchy lists no tile"
                                            : "Level.hierarchy is gone")
                                    + ", but the map has the files of " + Words.count(tiles.size(), "tile"),
                            level.hasLegacyGround()
                                    ? "The game ignores them, and builds the old terrain in their place"
                                    : "The map loads with no ground at all")
                    .at(TileLinks.place(tiles))
                    .with(relink));
        } else {
            found.add(notice(
                            LevelFile.HIERARCHY,
                            are(tiles.size(), "tile") + " on disk but not listed: " + TileLinks.names(tiles),
                            "The game ignores the files. Its editor leaves them behind when a tile is deleted")
                    .at(TileLinks.place(tiles))
                    .offer("Delete their files", UnlistedTiles::delete)
                    .offer(relink.label(), relink.edit()));
        }
    }

    private static Level delete(Level level) {
        Level next = level;
        for (LevelFile<?> file : TileLinks.unlisted(level).stream()
                .flatMap(at -> LevelFile.ofTile(at).stream())
                .toList()) {
            next = next.without(file);
        }
        return next;
    }
}
