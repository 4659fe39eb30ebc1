package app.turnstone.check.terrain;

import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LegacySize;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.List;

/** Level.dat names another size than the legacy terrain was made for. */
public final class WrongSize extends Rule {
    public WrongSize() {
        super(RuleId.TERRAIN_WRONG_SIZE, "A size that does not fit the ground", GROUND);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        LegacySize.insteadOfStored(level)
                .ifPresent(size -> found.add(error(
                                LevelFile.INFO,
                                "Level.dat has the size " + level.info().size().label()
                                        + ", but Terrain/Heightmap.png was made for " + size.label(),
                                "The game stalls while it loads the ground, or builds it at the wrong scale")
                        .cure(
                                "Set the size to " + size.label(),
                                next -> next.update(LevelFile.INFO, info -> info.withSize(size)))));
    }
}
