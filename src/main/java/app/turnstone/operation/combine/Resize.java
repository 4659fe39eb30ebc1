package app.turnstone.operation.combine;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.edit.terrain.TileEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PlayArea;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.Proposal;
import app.turnstone.things.Thing;
import app.turnstone.things.Things;
import java.util.Comparator;
import java.util.List;

/** Changes a level's size, which sets its border, its sea and what its map pictures cover. Nothing in it moves. */
public final class Resize {
    private Resize() {}

    /** {@code addGround} also adds the tiles that the new size lacks. */
    public static Proposal of(Level level, LevelSize size, boolean addGround, Catalogue catalogue, Progress progress) {
        return Proposal.of(level, findings -> {
            // Legacy terrain is stretched over the level's size, so it has to be fixed first.
            Level result = (size == level.info().size() ? level : Shift.tiled(level, "The", findings))
                    .update(LevelFile.INFO, info -> info.withSize(size));
            Ground ground = result.ground();
            List<TileCoord> bare = TileCoord.covering(size).stream()
                    .filter(at -> ground.tile(at) == null)
                    .sorted(Comparator.comparingDouble(at -> Math.hypot(at.x() + 0.5, at.y() + 0.5)))
                    .toList();
            for (int i = 0; addGround && i < bare.size(); i++) {
                progress.checkCancelled();
                progress.report("Adding tiles", i, bare.size());
                result = TileEdits.add(result, bare.get(i));
            }
            if (!bare.isEmpty()) {
                findings.notices.add(
                        addGround
                                ? "Adds " + Words.count(bare.size(), "level tile")
                                : "The new area has no ground on " + Words.count(bare.size(), "tile"));
            }
            result = FoliageAreas.afterResize(level, result, findings);
            noteBorder(level, result, catalogue, findings);
            return result;
        });
    }

    /** Says what has come to lie beyond the border walls, and that the map's pictures no longer fit. */
    static void noteBorder(Level before, Level after, Catalogue catalogue, Proposal.Findings findings) {
        List<Vec3> beyond = beyondBorder(after, catalogue);
        if (beyond.size() > beyondBorder(before, catalogue).size()) {
            findings.notices.add(Words.count(beyond.size(), "thing")
                    + " will lie beyond the border. They are kept, but players cannot get there");
            findings.outside.addAll(beyond);
        }
        if (after != before && (after.has(LevelFile.carried("Map.png")) || after.has(LevelFile.carried("Chart.png")))) {
            findings.notices.add("Map.png and Chart.png still show the map as it was");
        }
    }

    private static List<Vec3> beyondBorder(Level level, Catalogue catalogue) {
        PlayArea area = PlayArea.of(level);
        return area.legacyWalls()
                ? new Things(level, catalogue)
                        .all()
                        .map(Thing::position)
                        .filter(at -> !area.contains(at.x(), 0, at.z()))
                        .toList()
                : List.of();
    }
}
