package app.turnstone.check.arena;

import app.turnstone.arena.Arena;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Gameplay;
import app.turnstone.config.GameplayKey;
import app.turnstone.config.Host;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Limit;
import java.util.List;
import java.util.stream.Collectors;

/** The game keeps these timers in one byte. */
public final class WrappedTimer extends ArenaRule {
    private static final String WARM_UP = "Events.Arena_Clear_Timer";
    private static final String DELAY = "Events.Arena_Compactor_Delay_Timer";

    public WrappedTimer() {
        super(RuleId.ARENA_TIMER_WRAPS, "Timers above 255 seconds");
    }

    @Override
    void check(Subject subject, Arena arena, Difficulty difficulty, List<Problem> found) {
        Gameplay settings = Gameplay.resolve(subject.level().config(), difficulty, Host.SERVER);
        List<List<String>> timers = List.of(
                settings.uint(WARM_UP) > Limit.BYTE ? List.of(WARM_UP) : List.of(DELAY, WARM_UP),
                List.of("Events.Arena_Restart_Timer"),
                List.of("Events.Arena_Compactor_Pause_Timer"));
        for (List<String> keys : timers) {
            long seconds = keys.stream().mapToLong(settings::uint).sum();
            if (seconds > Limit.BYTE) {
                found.add(warning(
                                LevelFile.CONFIG,
                                keys.stream()
                                                .map(key ->
                                                        GameplayKey.named(key).field())
                                                .collect(Collectors.joining(" plus "))
                                        + " is " + seconds + " seconds",
                                "The game wraps it at 256, and waits " + Words.count(seconds % 256, "second"))
                        .about(keys.get(0))
                        .at(new Place.Setting(keys.get(0)))
                        .offer("Use the default", byDefault(keys.toArray(String[]::new))));
            }
        }
    }
}
