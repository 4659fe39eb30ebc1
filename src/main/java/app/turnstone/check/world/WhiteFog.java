package app.turnstone.check.world;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.DailyFog;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.List;

/** Ambiance volumes whose fog follows the time of day, and that lack a time's table. */
public final class WhiteFog extends Rule {
    public WhiteFog() {
        super(RuleId.RECORD_WHITE_FOG, "Fog without its times of day", LevelFile.Kind.HIERARCHY);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Hierarchy hierarchy = subject.level().hierarchy();
        List<ThingId> ids = hierarchy.ids(ItemType.AMBIANCE).stream()
                .filter(id -> DailyFog.isIncomplete(hierarchy.items().get(id)))
                .map(id -> new ThingId(ThingKind.VOLUME, id))
                .toList();
        if (!ids.isEmpty()) {
            found.add(warning(
                            LevelFile.HIERARCHY,
                            "The fog of " + Words.count(ids.size(), "ambiance volume")
                                    + " follows the time of day, but is not given for every time",
                            "Players in it see solid white fog")
                    .at(new Place.Placed(ids))
                    .offer(
                            "Use its constant fog at those times",
                            level -> level.update(
                                    LevelFile.HIERARCHY,
                                    file -> file.withItems(file.items().map(DailyFog::completed)))));
        }
    }
}
