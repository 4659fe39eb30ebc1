package app.turnstone.check.world;

import app.turnstone.base.Refusal;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.edit.mapinfo.MapText;
import app.turnstone.level.BuiltInTriggers;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.List;
import java.util.Optional;

/** A folder name that brings built-in triggers to a map that has nothing there, or no longer brings them to one that has. */
public final class StrandedTriggers extends Rule {
    /** In metres. */
    private static final double NEAR = 40;

    public StrandedTriggers() {
        super(
                RuleId.MAP_BUILT_IN_TRIGGERS,
                "Triggers that go with the folder's name",
                LevelFile.Kind.OBJECTS,
                LevelFile.Kind.CARRIED);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        String folder = subject.provenance().name();
        Optional<BuiltInTriggers> given = BuiltInTriggers.of(folder);
        given.ifPresent(triggers -> triggers.places().stream()
                .filter(at -> subject.canRead(LevelFile.OBJECTS)
                        && level.get(LevelFile.OBJECTS).rows().stream()
                                .noneMatch(it -> it.position().minus(at).length() < NEAR))
                .findFirst()
                .ifPresent(at -> found.add(notice(
                                LevelFile.INFO,
                                triggers.describe() + ", but this one has nothing " + where(1, at),
                                "They are in no file of the map, so they stay when its content is shifted. Under another folder name it gets none")
                        .at(new Place.Spot(at, NEAR)))));
        if (given.isEmpty() && !folder.isEmpty()) {
            title(level)
                    .flatMap(BuiltInTriggers::of)
                    .ifPresent(triggers -> found.add(notice(
                            LevelFile.INFO,
                            "The map calls itself " + triggers.name() + ", but its folder is named " + folder,
                            triggers.describe() + ", and goes by the folder's name, so this one lacks them")));
        }
    }

    private static Optional<String> title(Level level) {
        try {
            return MapText.read(level, MapText.ENGLISH).text("Name");
        } catch (Refusal unreadable) {
            return Optional.empty();
        }
    }
}
