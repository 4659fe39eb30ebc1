package app.turnstone.check.arena;

import app.turnstone.arena.Arena;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Difficulty;
import app.turnstone.level.LevelFile;
import java.util.List;

/** Arena_Min_Players ends a round as well as starting it, so anything but 2 has a catch. */
public final class MinPlayers extends ArenaRule {
    private static final String KEY = "Events.Arena_Min_Players";

    public MinPlayers() {
        super(RuleId.ARENA_MIN_PLAYERS, "Rounds without a single winner");
    }

    @Override
    void check(Subject subject, Arena arena, Difficulty difficulty, List<Problem> found) {
        long teams = arena.rules().minTeams();
        if (teams != 2) {
            String effect = teams == 0
                    ? "No round ever ends"
                    : teams == 1
                            ? "The round goes on until the last player is dead, so nobody can win"
                            : "The round also ends below that number, so the last " + (teams - 1) + " teams all win";
            found.add(problem(
                            teams < 2 ? Severity.ERROR : Severity.WARNING,
                            LevelFile.CONFIG,
                            "Arena_Min_Players is " + teams,
                            effect)
                    .at(new Place.Setting(KEY))
                    .with(new Fix("Use the default of 2", teams < 2, "", byDefault(KEY))));
        }
    }
}
