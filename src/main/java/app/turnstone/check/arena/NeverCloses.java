package app.turnstone.check.arena;

import app.turnstone.arena.Arena;
import app.turnstone.arena.ArenaRules;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Difficulty;
import app.turnstone.config.json.Json;
import app.turnstone.level.LevelFile;
import java.util.List;

/** Settings under which the circle does not end the round. */
public final class NeverCloses extends ArenaRule {
    private static final String FACTOR = "Events.Arena_Compactor_Shrink_Factor";

    public NeverCloses() {
        super(RuleId.ARENA_NEVER_CLOSES, "A circle that does not do its job");
    }

    @Override
    void check(Subject subject, Arena arena, Difficulty difficulty, List<Problem> found) {
        ArenaRules rules = arena.rules();
        if (!rules.compactor()) {
            return;
        }
        if (!(rules.speed() > 0)) {
            found.add(setting(
                    "The circle's speed is " + Json.of((float) rules.speed()),
                    "The circle never closes",
                    ArenaRules.speedKey(rules.size())));
        }
        if (rules.staged() && !(rules.factor() > 0 && rules.factor() < 1)) {
            found.add(setting(
                    "The shrink factor is " + Json.of((float) rules.factor()),
                    rules.factor() <= 0 ? "The circle closes in one stage" : "The circle never closes",
                    FACTOR));
        }
        if (rules.damage() == 0 && rules.extraDamage() <= 0) {
            found.add(setting(
                    "Both damage settings of the circle are 0",
                    "Standing outside it is harmless",
                    "Events.Arena_Compactor_Damage",
                    "Events.Arena_Compactor_Extra_Damage_Per_Second"));
        }
    }

    private Problem setting(String message, String effect, String... keys) {
        return warning(LevelFile.CONFIG, message, effect)
                .about(keys[0])
                .at(new Place.Setting(keys[0]))
                .offer("Use the default", byDefault(keys));
    }
}
