package app.turnstone.check.terrain;

import app.turnstone.base.Bytes;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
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
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Two tiles disagree about the edge that they share. */
public final class CrackedEdges extends Rule {
    private static final int LAST = HeightTile.CELLS;

    /** In stored steps of 3 cm. One step is rounding, and does not show. */
    private static final int LEAST = 2;

    public CrackedEdges() {
        super(RuleId.TERRAIN_CRACKED_EDGES, "Cracks between tiles", GROUND);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Map<TileCoord, HeightTile> tiles = tiles(subject.level());
        tiles.forEach((at, own) -> {
            for (boolean east : List.of(true, false)) {
                TileCoord next = new TileCoord(at.x() + (east ? 1 : 0), at.y() + (east ? 0 : 1));
                HeightTile other = tiles.get(next);
                int widest = 0;
                int where = 0;
                for (int i = 0; other != null && i <= LAST; i++) {
                    int gap = Math.abs(east ? own.raw(i, LAST) - other.raw(i, 0) : own.raw(LAST, i) - other.raw(0, i));
                    where = gap > widest ? i : where;
                    widest = Math.max(widest, gap);
                }
                if (widest >= LEAST) {
                    double along = (double) where * HeightTile.SPACING;
                    Vec3 spot = Vec3.of(
                            next.minX() + (east ? 0 : along),
                            east ? own.metres(where, LAST) : own.metres(LAST, where),
                            next.minZ() + (east ? along : 0));
                    found.add(warning(
                                    LevelFile.heights(at),
                                    Words.format(
                                            "Tiles (%s) and (%s) differ by up to %.2f m along their edge, at x %.0f, z %.0f",
                                            at,
                                            next,
                                            HeightTile.toMetres(widest) - HeightTile.toMetres(0),
                                            spot.x(),
                                            spot.z()),
                                    "The game does not mend it: players see through the gap, and can fall through a wide one")
                            .about(next)
                            .at(new Place.Spot(spot, 30))
                            .offer("Stitch the edge", level -> stitch(level, next, east)));
                }
            }
        });
    }

    private static Map<TileCoord, HeightTile> tiles(Level level) {
        Map<TileCoord, HeightTile> tiles = new HashMap<>();
        for (ListedTile tile : level.hasLegacyGround()
                ? List.<ListedTile>of()
                : level.hierarchy().tiles()) {
            Part<HeightTile> part = level.part(LevelFile.heights(tile.coord()));
            if (part.exists() && part.isReadable()) {
                tiles.put(tile.coord(), part.value());
            }
        }
        return tiles;
    }

    /** Sets every copy of each sample on a tile's west or south edge to their mean; a corner has up to four. */
    private static Level stitch(Level level, TileCoord tile, boolean west) {
        record Copy(TileCoord at, HeightTile tile, int row, int column) {}
        Map<TileCoord, HeightTile> tiles = tiles(level);
        tiles.keySet().removeIf(at -> Math.abs(at.x() - tile.x()) > 1 || Math.abs(at.y() - tile.y()) > 1);
        Map<TileCoord, byte[]> drafts = new HashMap<>();
        for (int i = 0; i <= LAST; i++) {
            List<Copy> copies = new ArrayList<>();
            for (Map.Entry<TileCoord, HeightTile> near : tiles.entrySet()) {
                int row = (tile.y() - near.getKey().y()) * LAST + (west ? i : 0);
                int column = (tile.x() - near.getKey().x()) * LAST + (west ? 0 : i);
                if (row >= 0 && row <= LAST && column >= 0 && column <= LAST) {
                    copies.add(new Copy(near.getKey(), near.getValue(), row, column));
                }
            }
            int mean = (int) Math.round(copies.stream()
                    .mapToInt(copy -> copy.tile.raw(copy.row, copy.column))
                    .average()
                    .orElse(0));
            copies.forEach(copy -> HeightTile.put(
                    drafts.computeIfAbsent(
                            copy.at, at -> copy.tile.bytes().array().clone()),
                    copy.row,
                    copy.column,
                    mean));
        }
        Level next = level;
        for (Map.Entry<TileCoord, byte[]> draft : drafts.entrySet()) {
            next = next.with(LevelFile.heights(draft.getKey()), new HeightTile(Bytes.wrap(draft.getValue())));
        }
        return next;
    }
}
