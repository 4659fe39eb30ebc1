package app.turnstone.check.bake;

import app.turnstone.bake.navigation.NavArea;
import app.turnstone.bake.navigation.NavGraph;
import app.turnstone.base.Refusal;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Rows;
import app.turnstone.level.world.NavBounds;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Zombie points that the mesh does not reach, or that stand on a piece of it from which no way leads. */
public final class StrandedZombies extends Rule {
    /** In metres. The mesh keeps clear of walls and furniture, and has no fine heights. */
    private static final double SIDEWAYS = 3;

    private static final double UP_OR_DOWN = 3;

    /** An island has fewer square metres than this, and is not its area's largest piece. */
    private static final double ISLAND = 200;

    public StrandedZombies() {
        super(
                RuleId.NAVIGATION_STRANDED,
                "Zombie points off the mesh",
                LevelFile.Kind.NAV_FLAGS,
                LevelFile.Kind.NAV_BOUNDS,
                LevelFile.Kind.ZOMBIE_POINTS,
                LevelFile.Kind.CARRIED);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        Rows<SpawnPoint> points = level.get(LevelFile.ZOMBIE_POINTS).points();
        List<NavBounds.Area> bounds = level.get(LevelFile.NAV_BOUNDS).areas();
        List<Integer> off = new ArrayList<>();
        List<Integer> cutOff = new ArrayList<>();
        for (NavArea area : NavArea.all(level)) {
            // A point that an area's margin takes from its neighbour is another rule's.
            int[] own = points.ids()
                    .filter(id -> area.index() < bounds.size()
                            && bounds.get(area.index()).bakes(points.get(id).position())
                            && level.get(LevelFile.NAV_BOUNDS)
                                    .areaOf(points.get(id).position())
                                    .equals(OptionalInt.of(area.index())))
                    .toArray();
            Optional<NavGraph> graph = own.length == 0 ? Optional.empty() : readable(area, level);
            graph.ifPresent(mesh -> {
                double smallest = Math.min(
                        ISLAND,
                        mesh.islandAreas().stream()
                                .mapToDouble(size -> size)
                                .max()
                                .orElse(0));
                for (int id : own) {
                    List<NavGraph.Spot> near = mesh.near(points.get(id).position(), SIDEWAYS, UP_OR_DOWN);
                    if (near.stream()
                            .allMatch(spot ->
                                    mesh.islandAreas().get(spot.triangle().island()) < smallest)) {
                        (near.isEmpty() ? off : cutOff).add(id);
                    }
                }
            });
        }
        report(off, "off the navigation mesh", "Zombies there have nothing to walk on", points, found);
        report(
                cutOff,
                "on an island of the navigation mesh",
                "Zombies there cannot leave it to follow a player",
                points,
                found);
    }

    private void report(List<Integer> rows, String fault, String effect, Rows<SpawnPoint> points, List<Problem> found) {
        if (!rows.isEmpty()) {
            List<ThingId> ids = rows.stream()
                    .map(row -> new ThingId(ThingKind.ZOMBIE_SPAWN, row))
                    .toList();
            found.add(notice(
                            LevelFile.ZOMBIE_POINTS,
                            are(rows.size(), "zombie point") + " " + fault + ", "
                                    + where(rows.size(), points.get(rows.get(0)).position()),
                            effect)
                    .about(fault)
                    .at(new Place.Placed(ids))
                    .offerRemoval("Delete them"));
        }
    }

    private static Optional<NavGraph> readable(NavArea area, Level level) {
        try {
            return area.graph(level);
        } catch (Refusal namedByAnotherRule) {
            return Optional.empty();
        }
    }
}
