package app.turnstone.check.spawn;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Zombie points that count for an earlier area, because its margin reaches into the box that they lie in. */
public final class TakenByMargin extends Rule {
    private record Pair(int own, int taker) {}

    public TakenByMargin() {
        super(
                RuleId.NAVIGATION_MARGIN,
                "Zombie spawns that a neighbouring area takes",
                LevelFile.Kind.ZOMBIE_POINTS,
                LevelFile.Kind.NAV_BOUNDS);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        NavBounds bounds = subject.level().get(LevelFile.NAV_BOUNDS);
        List<NavBounds.Area> areas = bounds.areas();
        Rows<SpawnPoint> points = SpawnKind.ZOMBIE.points(subject.level());
        Map<Pair, List<Integer>> taken = new HashMap<>();
        int[] inBox = new int[areas.size()];
        points.ids().forEach(id -> {
            Vec3 at = points.get(id).position();
            bounds.areaOf(at).ifPresent(taker -> {
                int own = IntStream.range(0, areas.size())
                        .filter(index -> areas.get(index).bakes(at))
                        .findFirst()
                        .orElseThrow();
                inBox[own]++;
                if (own != taker) {
                    taken.computeIfAbsent(new Pair(own, taker), pair -> new ArrayList<>())
                            .add(id);
                }
            });
        });
        taken.forEach((pair, rows) -> {
            List<ThingId> ids = rows.stream()
                    .map(row -> new ThingId(ThingKind.ZOMBIE_SPAWN, row))
                    .toList();
            String which = rows.size() < inBox[pair.own] ? rows.size() + " of the " : rows.size() > 1 ? "All " : "The ";
            found.add(warning(
                            LevelFile.NAV_BOUNDS,
                            which + Words.count(inBox[pair.own], "zombie point") + " of area " + pair.own
                                    + (rows.size() == 1 ? " counts" : " count") + " for area " + pair.taker,
                            "A point belongs to the first area that holds it, with a margin of 32 m. Zombies there are off that area's mesh, and come and go with it. Leave 32 m between the two boxes")
                    .about(pair.own + " " + pair.taker)
                    .at(new Place.Placed(ids))
                    .offerRemoval("Remove those points"));
        });
    }
}
