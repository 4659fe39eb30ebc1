package app.turnstone.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.base.Bytes;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.json.Json;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;

class RoundTest {
    private static Round round(Level level, int players) {
        return new Round(Arenas.of(level), new Round.Players(players, players, false), OptionalInt.empty(), 1, 0);
    }

    private static Level seating(int players) {
        return Arenas.level(Vec3.ZERO, 200, Arenas.line(players));
    }

    private static List<RoundBreak.Cause> breaks(Level level, int players) {
        return RoundBreak.find(Arenas.of(level), players, players, OptionalInt.empty()).stream()
                .map(RoundBreak::cause)
                .toList();
    }

    @Test
    void aHealthyRoundGoesThroughAllEightStatesAndHasAWinner() {
        Round round = round(seating(8), 8);

        assertThat(round.phases())
                .extracting(Round.Phase::state)
                .startsWith(Round.State.values())
                .hasSize(9);
        assertThat(round.stateAt(4.9)).isEqualTo(Round.State.WARMUP);
        assertThat(round.phases().get(8).start() - round.phases().get(5).start())
                .isCloseTo(25, within(1e-9));
        assertThat(round.winners()).hasSize(1);
        assertThat(breaks(seating(8), 8)).isEmpty();
    }

    @Test
    void twoTeamsWithoutASpawnHangTheRound() {
        Round round = round(seating(6), 8);

        assertThat(round.hangs()).isTrue();
        assertThat(round.stateAt(1e9)).isEqualTo(Round.State.PLAY);
        assertThat(round.verdict()).contains("2 players found no spawn", "needs a restart");
        assertThat(breaks(seating(6), 8)).containsExactly(RoundBreak.Cause.TOO_FEW_SPAWNS);
    }

    @Test
    void noEligibleSpawnAlwaysHangs() {
        Level level = Arenas.level(Vec3.ZERO, 32.5, List.of(new Vec3(5, 0, 0)));

        assertThat(round(level, 2).hangs()).isTrue();
        assertThat(breaks(level, 2)).containsExactly(RoundBreak.Cause.NO_ELIGIBLE_SPAWN);
    }

    @Test
    void withOneTeamStrandedTheLastFighterDoesNotWin() {
        Round round = round(seating(7), 8);

        assertThat(round.hangs()).isFalse();
        assertThat(round.winners()).isEmpty();
        assertThat(round.phases().get(5).start())
                .isEqualTo(round.placed().stream()
                        .mapToDouble(player -> player.exposure().diesAt())
                        .max()
                        .orElseThrow());
    }

    @Test
    void theMinimumOfTeamsStartsAndEndsTheRound() {
        Level four = Arenas.with(seating(8), "Arena_Min_Players", Json.of(4));
        Level none = Arenas.with(seating(8), "Arena_Min_Players", Json.of(0));

        assertThat(round(four, 8).winners()).hasSize(3);
        assertThat(round(four, 3).verdict()).contains("never starts");
        assertThat(round(none, 8).hangs()).isTrue();
        assertThat(breaks(none, 8)).containsExactly(RoundBreak.Cause.MIN_PLAYERS);
    }

    @Test
    void theOtherBreaks() {
        Level level = Arenas.level(new Vec3(460, 0, 0), 600, Arenas.line(8))
                .update(
                        LevelFile.PLAYERS,
                        players -> players.withPoints(players.points().removeIf(point -> !point.alternate())))
                .with(LevelFile.CONFIG, ConfigDocument.parse(Bytes.utf8("{\"Arena_Loadouts\": [null]}")));

        assertThat(breaks(level, 8))
                .containsExactly(
                        RoundBreak.Cause.NULL_LOADOUT,
                        RoundBreak.Cause.NO_LOBBY_SPAWN,
                        RoundBreak.Cause.CENTRE_OUT_OF_BOUNDS);
        assertThat(breaks(seating(8).withPart(Formats.decode(LevelFile.CONFIG, Bytes.utf8("{;"))), 8))
                .containsExactly(RoundBreak.Cause.CONFIG_REJECTED);
    }

    @Test
    void timersWrapAt256() {
        assertThat(Arenas.of(Arenas.with(seating(2), "Arena_Clear_Timer", Json.of(255)))
                        .rules()
                        .firstMove())
                .isZero();
    }

    @Test
    void withoutAVolumeOrWithTheCompactorOffThereIsOneCircle() {
        Level blank = Levels.blank(LevelSize.SMALL, LevelType.ARENA);
        Arena off = Arenas.of(seating(2).update(LevelFile.CONFIG, config -> config.set("Use_Arena_Compactor", false)));

        assertThat(Arenas.of(blank).circles()).extracting(StartCircle::circle).containsExactly(new Circle(0, 0, 512));
        assertThat(off.circles()).extracting(StartCircle::circle).containsExactly(new Circle(0, 0, 16_384));
        assertThat(Survey.of(off, new Survey.Request(2, 2, OptionalInt.empty(), 10, 1))
                        .share(Mishap.NEVER_CLOSES))
                .isEqualTo(1);
    }

    @Test
    void aSurveyIsTheSameOnAnyNumberOfThreadsAndEachRoundCanBeReplayed() throws Exception {
        Arena arena = Arenas.of(Arenas.level(new Vec3(300, 0, 0), 400, Arenas.line(8)));
        Survey.Request request = new Survey.Request(8, 8, OptionalInt.empty(), 2000, 7);
        List<Survey> surveys = new ArrayList<>();
        for (int threads : new int[] {1, 5}) {
            ForkJoinPool pool = new ForkJoinPool(threads);
            surveys.add(pool.submit(() -> Survey.of(arena, request)).get());
            pool.shutdown();
        }

        assertThat(surveys.get(0).outcomes()).isEqualTo(surveys.get(1).outcomes());
        Outcome collapsed = surveys.get(0).outcomes().stream()
                .filter(outcome -> outcome.mishaps().contains(Mishap.COLLAPSE))
                .findFirst()
                .orElseThrow();
        Round replay = new Round(arena, new Round.Players(8, 8, true), OptionalInt.empty(), 7, collapsed.number());
        assertThat(replay.shrink().closesAt()).isEqualTo(collapsed.seconds());
        assertThat(replay.shrink().collapses()).isTrue();
    }

    @Test
    void roundsThatEndInAKillVolumeOrOverWaterAreCounted() {
        HierarchyItem eastHalf =
                HierarchyItem.create(ItemType.KILL, new Vec3(500, 0, 0)).withScale(new Vec3(1000, 200, 1000));
        Level level = seating(8)
                .update(LevelFile.HIERARCHY, hierarchy -> hierarchy.plus(List.of(eastHalf)))
                .update(LevelFile.LIGHTING, lighting -> lighting.withSeaLevel(0.5f));

        Survey survey = Survey.of(Arenas.of(level), new Survey.Request(8, 8, OptionalInt.empty(), 4000, 1));

        assertThat(survey.share(Mishap.IN_KILL_VOLUME)).isCloseTo(0.5, within(0.03));
        assertThat(survey.share(Mishap.OVER_WATER)).isEqualTo(1);
        assertThat(survey.share(Mishap.OUT_OF_BOUNDS)).isZero();
        assertThat(survey.fairness()).extracting(Survey.Fairness::meanDistance).isSorted();
    }
}
