package app.turnstone.check.bake;

import app.turnstone.bake.navigation.MeshFits;
import app.turnstone.bake.navigation.NavArea;
import app.turnstone.bake.navigation.NavigationBake;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.format.baked.Navmesh;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Navigation meshes that no longer fit their flag, the ground or the objects. */
public final class StaleMeshes extends Rule {
    private final MeshFits fits = new MeshFits();

    public StaleMeshes() {
        super(
                RuleId.NAVIGATION_STALE,
                "Stale navigation meshes",
                GROUND,
                LevelFile.Kind.NAV_FLAGS,
                LevelFile.Kind.OBJECTS,
                LevelFile.Kind.TREES,
                LevelFile.Kind.ROADS,
                LevelFile.Kind.ROAD_MATERIALS);
    }

    @Override
    public boolean runsApart() {
        return true;
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        if (!subject.knowsGround()
                || !subject.canRead(LevelFile.NAV_FLAGS, LevelFile.OBJECTS, LevelFile.TREES, LevelFile.ROADS)
                || level.ground().tiles().isEmpty()) {
            return;
        }
        List<Integer> unsure = new ArrayList<>();
        fits.of(level, subject.models()).forEach((area, fit) -> {
            String fault = switch (fit.state()) {
                case FITS, NO_MESH -> "";
                case DAMAGED -> damage(area, level);
                case OTHER_BOX -> "was baked for another place or size than its flag now has";
                case OFF_THE_GROUND ->
                    !subject.hasEveryTile()
                            ? ""
                            : "is under the ground or in the air in "
                                    + Words.count(fit.places().size(), "place");
                case THROUGH_WALLS ->
                    "runs through the walls of " + Words.count(fit.places().size(), "object");
                case GAPS -> !subject.hasEveryTile() ? "" : "leaves out open ground, as where an object has gone";
            };
            if (!fault.isEmpty()) {
                Optional<Vec3> first = fit.places().stream().findFirst();
                found.add(warning(
                                area.file(),
                                "The mesh of navigation area " + area.index() + " " + fault
                                        + first.map(at -> ", "
                                                        + where(fit.places().size(), at))
                                                .orElse(""),
                                "Zombies walk on the old mesh until the area is baked again")
                        .at(first.<Place>map(at -> new Place.Spot(at, 20))
                                .orElse(new Place.Placed(List.of(area.flag()))))
                        .offer("Bake this area", bake(subject, List.of(area.flag()))));
            } else if (fit.unknown() > 0) {
                unsure.add(area.index());
            }
        });
        if (!unsure.isEmpty()
                && subject.catalogue().hasGame()
                && !subject.models().isLoading()) {
            found.add(notice(
                    LevelFile.NAV_FLAGS,
                    "Whether the mesh fits cannot be told everywhere in navigation "
                            + (unsure.size() == 1 ? "area " : "areas ") + Words.some(unsure, 8)
                            + ", where objects have no readable model",
                    "Those areas are baked only when you insist"));
        }
    }

    /** A fix that bakes the areas of these flags, and is refused where a model is missing. */
    public static UnaryOperator<Level> bake(Subject subject, List<ThingId> flags) {
        return start -> {
            ModelSource models = subject.models().waiting(Progress.NONE);
            Level level = start;
            for (NavArea area : NavArea.all(start).stream()
                    .filter(it -> flags.contains(it.flag()))
                    .toList()) {
                NavigationBake bake = new NavigationBake(new Things(start, subject.catalogue()), models, area);
                bake.missing().ifPresent(why -> {
                    throw new Refusal(why + ". To bake it all the same, use Map > Bake, or \"turnstone bake --force\"");
                });
                level = bake.run(level, Optional.empty(), Progress.NONE).level();
            }
            return level;
        };
    }

    /** A file too short to be a mesh counts as none, which another rule reports. */
    private static String damage(NavArea area, Level level) {
        try {
            return area.mesh(level).map(mesh -> "").orElse("");
        } catch (Refusal e) {
            return level.get(area.file()).size() <= Navmesh.EMPTY_BYTES ? "" : "is damaged (" + e.getMessage() + ")";
        }
    }
}
