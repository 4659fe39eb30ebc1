package app.turnstone.check.assets;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.List;
import java.util.function.UnaryOperator;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/** A required Workshop item that is not installed. */
public final class MissingDependency extends Rule {
    static final String FIELD = "RequiredWorkshopFileIds";

    public MissingDependency() {
        super(RuleId.ASSETS_MISSING_DEPENDENCY, "Workshop items that are not installed", EVERY_FILE);
    }

    static UnaryOperator<Level> require(UnaryOperator<PVector<Long>> change) {
        return configure(config -> config.setOrDrop(
                FIELD,
                Json.list(change.apply(TreePVector.from(config.values().requiredWorkshopIds())).stream()
                        .map(id -> new Json.Num(Long.toUnsignedString(id)))
                        .toList())));
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        for (long id : subject.catalogue().hasGame()
                ? subject.catalogue()
                        .missingWorkshopItems(subject.level().config().requiredWorkshopIds())
                : List.<Long>of()) {
            String follows = AbsentMod.consequences(subject.links());
            found.add(error(
                            LevelFile.CONFIG,
                            "The required Workshop item " + Long.toUnsignedString(id)
                                    + " is not installed, or has no assets"
                                    + (follows.isEmpty() ? "" : ". Meanwhile " + follows),
                            "The game's menus refuse to play or edit the map until it is subscribed to. Missing assets are listed one by one once it is there")
                    .about(id)
                    .at(new Place.Setting(FIELD))
                    .offer("Stop requiring it", require(ids -> ids.minusAll(List.of(id)))));
        }
    }
}
