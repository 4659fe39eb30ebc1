package app.turnstone.diff;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.world.Road;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pcollections.TreePVector;

/** Makes things and tiles in one level what they are in another. */
final class Copies {
    private Copies() {}

    /**
     * Removing a thing is always easy, so the source without the things is the base of a merge, to which the source
     * adds them. That brings their tables, roads and meshes along, and keeps their instance ids where those are free.
     */
    static Level things(List<ThingChange> rows, Change.End end, Level given, Level target, Catalogue catalogue) {
        boolean nodes = rows.stream().anyMatch(row -> row.kind().files().contains(LevelFile.NODES));
        Level source = nodes ? Things.convertLegacyNodes(given) : given;
        Level result = nodes ? Things.convertLegacyNodes(target) : target;
        List<ThingId> leaving = new ArrayList<>();
        List<ThingId> coming = new ArrayList<>();
        for (ThingChange row : rows) {
            if (row.kind() == ThingKind.ROAD_JOINT
                    && row.idAt(end).isPresent()
                    && row.idAt(end.other()).isPresent()) {
                result = joint(
                        source,
                        row.idAt(end).get(),
                        result,
                        row.idAt(end.other()).get());
            } else {
                row.idAt(end).ifPresent(coming::add);
                row.idAt(end.other()).ifPresent(leaving::add);
            }
        }
        return Reconciliation.ofEdit(
                        new Things(source, catalogue).remove(coming),
                        source,
                        new Things(result, catalogue).remove(leaving),
                        catalogue,
                        Side.THEIRS)
                .level();
    }

    private static Level joint(Level source, ThingId from, Level target, ThingId to) {
        Road wanted = source.get(LevelFile.ROADS).rows().get(from.row());
        return target.update(
                LevelFile.ROADS,
                roads -> roads.withRows(roads.rows()
                        .with(
                                to.row(),
                                wanted.withJoints(TreePVector.from(
                                                roads.rows().get(to.row()).joints())
                                        .with(to.part(), wanted.joints().get(from.part()))))));
    }

    /** The neighbours' edges follow, so that no crack opens. */
    static Level tile(TileCoord at, Level source, Level target) {
        if (source.hasLegacyGround() || target.hasLegacyGround()) {
            throw new Refusal("Legacy terrain is not stored by tile. Take its files in Terrain/ instead");
        }
        Level result = target;
        for (LevelFile<?> file : LevelFile.ofTile(at)) {
            result = result.withPartOf(source, file);
        }
        Optional<ListedTile> wanted = source.hierarchy().tiles().stream()
                .filter(tile -> tile.coord().equals(at))
                .findFirst();
        List<ListedTile> listed = Stream.concat(
                        target.hierarchy().tiles().stream()
                                .flatMap(tile -> tile.coord().equals(at) ? wanted.stream() : Stream.of(tile)),
                        wanted.stream())
                .distinct()
                .toList();
        result = result.update(LevelFile.HIERARCHY, hierarchy -> hierarchy.withTiles(listed));
        HeightTile heights = source.get(LevelFile.heights(at));
        for (ListedTile near : wanted.isEmpty() ? List.<ListedTile>of() : listed) {
            int east = (near.coord().x() - at.x()) * HeightTile.CELLS;
            int north = (near.coord().y() - at.y()) * HeightTile.CELLS;
            if (Math.max(Math.abs(east), Math.abs(north)) == HeightTile.CELLS) {
                result = result.update(
                        LevelFile.heights(near.coord()),
                        old -> HeightTile.of((row, column) -> Math.min(row + north, column + east) >= 0
                                        && Math.max(row + north, column + east) <= HeightTile.CELLS
                                ? heights.raw(row + north, column + east)
                                : old.raw(row, column)));
            }
        }
        return result;
    }
}
