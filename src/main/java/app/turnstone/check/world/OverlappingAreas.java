package app.turnstone.check.world;

import app.turnstone.assets.schema.OwnReferences;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Two navigation meshes over the same ground. */
public final class OverlappingAreas extends Rule {
    public OverlappingAreas() {
        super(
                RuleId.NAVIGATION_OVERLAP,
                "Navigation areas that overlap",
                LevelFile.Kind.NAV_BOUNDS,
                LevelFile.Kind.NAV_FLAGS);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        List<NavBounds.Area> areas = subject.level().get(LevelFile.NAV_BOUNDS).areas();
        int[] flags = subject.level().get(LevelFile.NAV_FLAGS).rows().ids().toArray();
        List<String> pairs = new ArrayList<>();
        Set<Integer> rows = new TreeSet<>();
        Map<Integer, Integer> heirs = new HashMap<>();
        Set<ThingId> later = new LinkedHashSet<>();
        for (int b = 0; b < Math.min(areas.size(), flags.length); b++) {
            for (int a = 0; a < b; a++) {
                Vec3 apart = areas.get(a).centre().minus(areas.get(b).centre());
                Vec3 reach =
                        areas.get(a).size().plus(areas.get(b).size()).times(0.5).minus(Vec3.all(NavBounds.MARGIN));
                if (Math.abs(apart.x()) < reach.x() - 1 && Math.abs(apart.z()) < reach.z() - 1) {
                    pairs.add(a + " and " + b);
                    rows.addAll(List.of(flags[a], flags[b]));
                    later.add(new ThingId(ThingKind.NAV_FLAG, flags[b]));
                    heirs.putIfAbsent(b, heirs.getOrDefault(a, a));
                }
            }
        }
        if (!pairs.isEmpty()) {
            found.add(warning(
                            LevelFile.NAV_BOUNDS,
                            "Navigation areas overlap: " + Words.some(pairs, 5),
                            "Zombie spawns in the overlap count for the first area only")
                    .at(Place.of(ThingKind.NAV_FLAG, rows))
                    .with(new Fix(
                            "Remove the later of each pair",
                            false,
                            "What names a removed area then names the one that it overlapped, and later areas' numbers follow.",
                            level -> withoutAreas(
                                    subject,
                                    OwnReferences.renumber(
                                            level, ReferenceKind.AREA, area -> heirs.getOrDefault(area, area)),
                                    later))));
        }
    }
}
