package app.turnstone.check.file;

import app.turnstone.base.Refusal;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.format.foliage.FoliageHeader;
import app.turnstone.level.Damage;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.world.Lighting;
import java.util.List;
import org.apache.commons.io.function.Uncheck;

/** Content on which the game gives up loading the map. */
public final class AbortedLoad extends Rule {
    private static final String EFFECT = "The game aborts loading the map";
    private static final int LAST_MOON = 4;

    public AbortedLoad() {
        super(
                RuleId.FILE_ABORTS_LOAD,
                "Content that stops the map from loading",
                LevelFile.Kind.HIERARCHY,
                LevelFile.Kind.CARRIED,
                LevelFile.Kind.LIGHTING);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        Part<Hierarchy> hierarchy = level.part(LevelFile.HIERARCHY);
        Damage damage = hierarchy.damage();
        if (damage != null && damage.abortsLoad() && DamagedFile.isUnexplained(hierarchy)) {
            Problem problem = error(
                            LevelFile.HIERARCHY,
                            "At byte " + damage.offset() + " of Level.hierarchy, " + damage.cause(),
                            EFFECT)
                    .at(new Place.Offset(damage.offset()));
            found.add(FileRole.unread(hierarchy)
                    .flatMap(bytes -> DamagedFile.salvage(LevelFile.HIERARCHY, bytes))
                    .map(problem::with)
                    .orElse(problem));
        }
        if (level.hierarchy().usesFoliageBlob()
                && level.has(LevelFile.FOLIAGE)
                && !LfsPointer.isPointer(level.part(LevelFile.FOLIAGE))) {
            try {
                Uncheck.get(() -> FoliageHeader.length(level.get(LevelFile.FOLIAGE)));
            } catch (Refusal e) {
                found.add(error(LevelFile.FOLIAGE, Refusal.describe(e), EFFECT)
                        .with(new Fix(
                                "Delete Foliage.blob",
                                false,
                                "Lost: the grass and pebbles, which can be baked again.",
                                next -> next.without(LevelFile.FOLIAGE))));
            }
        }
        Lighting.Cycle day = level.get(LevelFile.LIGHTING).cycle();
        if (day.moon() > LAST_MOON) {
            found.add(error(
                            LevelFile.LIGHTING,
                            "The moon's phase is " + day.moon() + ", and the last is " + LAST_MOON,
                            EFFECT)
                    .cure(
                            "Set the first phase",
                            next -> next.update(
                                    LevelFile.LIGHTING,
                                    light -> light.withCycle(new Lighting.Cycle(
                                            day.azimuth(), day.bias(), day.fade(), day.time(), 0)))));
        }
    }
}
