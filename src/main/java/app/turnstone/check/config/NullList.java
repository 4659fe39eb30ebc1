package app.turnstone.check.config;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Field;
import app.turnstone.config.Loadout;
import app.turnstone.config.Remark;
import app.turnstone.config.json.Json;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.LevelType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A null that parses, and then makes the game throw. */
public final class NullList extends Rule {
    public NullList() {
        super(RuleId.CONFIG_NULL_LIST, "Lists that are or hold null", LevelFile.Kind.CONFIG, LevelFile.Kind.INFO);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        boolean arena = subject.level().info().type() == LevelType.ARENA;
        for (Remark remark : subject.level().get(LevelFile.CONFIG).remarks()) {
            if (remark.kind() == Remark.Kind.NULL) {
                String key = Field.named(remark.key()).name();
                boolean used = !key.equals(arena ? "Trains" : Loadout.ARENA);
                String effect = !used
                        ? "This type of map never uses it"
                        : key.equals(Loadout.ARENA)
                                ? "Placing the players fails and is retried for ever"
                                : "The game throws an exception there";
                found.add(problem(used ? Severity.ERROR : Severity.WARNING, LevelFile.CONFIG, remark.message(), effect)
                        .about(key)
                        .at(new Place.Setting(key))
                        .cure(
                                "Remove the null",
                                configure(config -> config.set(
                                        key, withoutNulls(config.values().get(key))))));
            }
        }
    }

    private static Json withoutNulls(Json value) {
        Map<String, Json> members = new LinkedHashMap<>(value.members());
        members.values().removeIf(Json::isNull);
        return value instanceof Json.Obj
                ? Json.object(members)
                : value.isNull()
                        ? value
                        : Json.list(value.items().stream()
                                .filter(item -> !item.isNull())
                                .toList());
    }
}
