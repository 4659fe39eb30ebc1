package app.turnstone.check.terrain;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.edit.terrain.TileEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PlayArea;
import app.turnstone.level.hierarchy.TileCoord;
import java.util.Comparator;
import java.util.List;

/** Part of the square inside the border walls has no tile. */
public final class BareGround extends Rule {
    public BareGround() {
        super(RuleId.TERRAIN_NO_GROUND, "No ground inside the border", GROUND);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        List<TileCoord> bare = subject.knowsGround() && PlayArea.of(level).legacyWalls() ? bare(level) : List.of();
        if (!bare.isEmpty()) {
            found.add(warning(
                            LevelFile.HIERARCHY,
                            "The square inside the border walls has no ground on " + Words.count(bare.size(), "tile")
                                    + ": " + TileLinks.names(bare),
                            "Players can walk off the edge of the ground, and then stand on nothing at y = 0")
                    .at(TileLinks.place(bare))
                    .offer("Add the tiles", BareGround::filled));
        }
    }

    /** The nearest to the centre first. A tile that only has to be listed again is another rule's. */
    private static List<TileCoord> bare(Level level) {
        return TileCoord.covering(level.info().size()).stream()
                .filter(at -> level.ground().tile(at) == null && !level.has(LevelFile.heights(at)))
                .sorted(Comparator.comparingDouble(at -> Math.hypot(at.x() + 0.5, at.y() + 0.5)))
                .toList();
    }

    private static Level filled(Level level) {
        Level next = level;
        for (TileCoord at : bare(level)) {
            next = TileEdits.add(next, at);
        }
        return next;
    }
}
