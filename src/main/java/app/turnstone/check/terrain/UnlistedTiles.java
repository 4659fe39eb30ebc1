package app.turnstone.check.terrain;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PlayArea;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.world.LevelObject;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tile files that the hierarchy does not know of: leftovers, or the whole terrain once that file is lost. */
public final class UnlistedTiles extends Rule {
    public UnlistedTiles() {
        super(
                RuleId.TERRAIN_UNLISTED_TILES,
                "Tiles that are present but not listed",
                GROUND,
                LevelFile.Kind.PLAYERS,
                LevelFile.Kind.ITEM_POINTS,
                LevelFile.Kind.ZOMBIE_POINTS,
                LevelFile.Kind.VEHICLES,
                LevelFile.Kind.ANIMALS,
                LevelFile.Kind.OBJECTS);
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
                next -> TileLinks.relink(next, tiles));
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
            return;
        }
        Map<Boolean, List<TileCoord>> byUse =
                tiles.stream().collect(Collectors.partitioningBy(at -> isInUse(level, at)));
        List<TileCoord> needed = byUse.getOrDefault(true, List.of());
        List<TileCoord> spare = byUse.getOrDefault(false, List.of());
        if (!needed.isEmpty()) {
            found.add(warning(
                            LevelFile.HIERARCHY,
                            are(needed.size(), "tile")
                                    + " on disk but not listed, inside the border or under spawns or objects: "
                                    + TileLinks.names(needed),
                            "The game ignores the files, so there is no ground there")
                    .about("in use")
                    .at(TileLinks.place(needed))
                    .with(relinking(needed))
                    .offer("Delete their files", next -> delete(next, needed)));
        }
        if (!spare.isEmpty()) {
            found.add(notice(
                            LevelFile.HIERARCHY,
                            are(spare.size(), "tile") + " on disk but not listed: " + TileLinks.names(spare),
                            "The game ignores the files. Its editor leaves them behind when a tile is deleted")
                    .at(TileLinks.place(spare))
                    .with(relinking(spare))
                    .offer("Delete their files", next -> delete(next, spare)));
        }
    }

    private static Fix relinking(List<TileCoord> tiles) {
        return new Fix(
                "Re-link the tiles",
                false,
                "They take the materials of a listed tile.",
                level -> TileLinks.relink(level, tiles));
    }

    private static boolean isInUse(Level level, TileCoord tile) {
        return level.ground().tile(tile) == null
                && ((PlayArea.of(level).legacyWalls()
                                && TileCoord.covering(level.info().size()).contains(tile))
                        || Stream.concat(
                                        Stream.of(SpawnKind.values())
                                                .flatMap(kind -> kind.points(level).stream())
                                                .map(SpawnPoint::position),
                                        level.get(LevelFile.OBJECTS).rows().stream()
                                                .filter(it -> !it.isPlaceholder())
                                                .map(LevelObject::position))
                                .anyMatch(at -> TileCoord.at(at.x(), at.z()).equals(tile)));
    }

    private static Level delete(Level level, List<TileCoord> tiles) {
        Level next = level;
        for (LevelFile<?> file : TileLinks.unlisted(level).stream()
                .filter(tiles::contains)
                .flatMap(at -> LevelFile.ofTile(at).stream())
                .toList()) {
            next = next.without(file);
        }
        return next;
    }
}
