package app.turnstone.check.world;

import app.turnstone.base.Words;
import app.turnstone.check.bake.StaleMeshes;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.format.baked.Navmesh;
import app.turnstone.level.LevelFile;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.List;
import java.util.stream.IntStream;

/** Navigation areas without a mesh. */
public final class UnbakedAreas extends Rule {

    public UnbakedAreas() {
        super(
                RuleId.NAVIGATION_NO_MESH,
                "Navigation areas without a mesh",
                LevelFile.Kind.NAV_FLAGS,
                LevelFile.Kind.CARRIED);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        int[] flags = subject.level().get(LevelFile.NAV_FLAGS).rows().ids().toArray();
        List<Integer> unbaked = IntStream.range(0, flags.length)
                .filter(index -> subject.level().get(LevelFile.navmesh(index)).size() <= Navmesh.EMPTY_BYTES)
                .boxed()
                .toList();
        List<ThingId> ids = unbaked.stream()
                .map(index -> new ThingId(ThingKind.NAV_FLAG, flags[index]))
                .toList();
        if (!ids.isEmpty()) {
            found.add(warning(
                            LevelFile.NAV_FLAGS,
                            are(ids.size(), "navigation area") + " without a baked mesh: "
                                    + (unbaked.size() == 1 ? "area " : "areas ") + Words.some(unbaked, 8),
                            "Zombies there have nothing to walk on until the mesh is baked")
                    .at(new Place.Placed(ids))
                    .offerForEach("Remove those areas", (level, chosen) -> withoutAreas(subject, level, chosen))
                    .offerForEach(
                            "Bake them",
                            (level, chosen) -> StaleMeshes.bake(subject, chosen).apply(level)));
        }
    }
}
