package app.turnstone.ui.arena;

import app.turnstone.arena.Arena;
import app.turnstone.arena.Exposure;
import app.turnstone.arena.Flight;
import app.turnstone.arena.LimitKey;
import app.turnstone.arena.Limits;
import app.turnstone.arena.Mishap;
import app.turnstone.arena.OtherModes;
import app.turnstone.arena.Replay;
import app.turnstone.arena.Round;
import app.turnstone.arena.Survey;
import app.turnstone.arena.SurveyTables;
import app.turnstone.arena.Verdict;
import app.turnstone.base.LastInputs;
import app.turnstone.config.Difficulty;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.Stock;
import app.turnstone.model.site.Floors;
import app.turnstone.operation.report.ArenaTrial;
import app.turnstone.render.export.HeatMap;
import app.turnstone.ui.form.HostChoice;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.reach.ReachModel;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/** What the Arena tab is looking at: the user's choices, and what is worked out from them and the level. */
final class ArenaModel {

    /**
     * What follows a change at once.
     *
     * @param reachable for each circle, the airdrop markers that it can choose
     * @param drops on a survival map, its first airdrops
     */
    record Setup(Arena arena, List<List<Arena.Marker>> reachable, Replay replay, List<OtherModes.Drop> drops) {
        LevelType type() {
            return arena.level().info().type();
        }

        Round round() {
            return replay.round();
        }
    }

    /**
     * What takes a few frames.
     *
     * @param verdict of all circles, whichever is chosen
     */
    record Findings(
            Survey survey,
            Verdict verdict,
            Stock stock,
            Image heat,
            List<Survey.Fairness> fairness,
            List<String> difficulties,
            List<SurveyTables.Figure> comparison,
            Map<Mishap, Double> shares,
            SortedMap<Long, Integer> lengths) {}

    final ObjectProperty<Difficulty> difficulty = new SimpleObjectProperty<>(Difficulty.NORMAL);
    final HostChoice hosts;
    final IntegerProperty players;

    final IntegerProperty teams;
    final BooleanProperty playersRun = new SimpleBooleanProperty(true);
    final IntegerProperty seed = new SimpleIntegerProperty(1);
    final IntegerProperty roundNumber = new SimpleIntegerProperty();

    /** The one circle to start with; empty to let chance pick, as the game does. */
    final ObjectProperty<OptionalInt> circle = new SimpleObjectProperty<>(OptionalInt.empty());

    final DoubleProperty time = new SimpleDoubleProperty();
    final ObjectProperty<Optional<Vec3>> probe = new SimpleObjectProperty<>(Optional.empty());
    final BooleanProperty dragsCircle = new SimpleBooleanProperty();
    final BooleanProperty drawsArea = new SimpleBooleanProperty();
    final BooleanProperty showsHeat = new SimpleBooleanProperty();
    final BooleanProperty onShow = new SimpleBooleanProperty();

    /** On show, and on a map that has circles. */
    final BooleanProperty editsCircles = new SimpleBooleanProperty();

    /** Both are null until worked out for the open map. */
    final ObjectProperty<@Nullable Setup> setup = new SimpleObjectProperty<>();

    final ObjectProperty<@Nullable Findings> findings = new SimpleObjectProperty<>();

    /** Whether the findings are behind the level or the choices. */
    final BooleanProperty surveying = new SimpleBooleanProperty();

    /** What Problems and the release count with. It follows {@link #players} on a map whose team has set no number. */
    private final IntegerProperty usualPlayers;

    private final CurrentMap currentMap;
    private final GameData game;
    private final ReachModel reach;
    private final Latest<Setup> setups;
    private final Latest<Findings> surveys;
    private final List<Runnable> replayListeners = new ArrayList<>();
    private final LastInputs appliedLimits = new LastInputs();

    ArenaModel(
            CurrentMap currentMap,
            GameData game,
            Tasks tasks,
            HostChoice hosts,
            IntegerProperty usualPlayers,
            ReachModel reach) {
        this.reach = reach;
        this.hosts = hosts;
        this.usualPlayers = usualPlayers;
        players = new SimpleIntegerProperty(usualPlayers.get());
        teams = new SimpleIntegerProperty(players.get());
        this.currentMap = currentMap;
        this.game = game;
        setups = tasks.latest(setup::set);
        surveys = tasks.latest(found -> {
            findings.set(found);
            surveying.set(false);
        });
        Stream.of(currentMap.levelProperty(), onShow)
                .forEach(input -> input.addListener((property, before, after) -> followLimits()));
        hosts.property()
                .addListener((property, before, after) -> after.mode()
                        .filter(mode -> !after.path().equals(before.path()))
                        .ifPresent(difficulty::set));
        Stream.of(
                        currentMap.levelProperty(),
                        game.catalogueProperty(),
                        game.models().arrivals(),
                        difficulty,
                        hosts.property(),
                        players,
                        teams,
                        seed,
                        circle,
                        onShow)
                .forEach(input -> input.addListener((property, before, after) -> update(true)));
        reach.addListener(() -> update(true));
        Stream.of(playersRun, roundNumber)
                .forEach(input -> input.addListener((property, before, after) -> update(false)));
        players.addListener((property, before, after) -> {
            if (Limits.of(currentMap.level()).players().isEmpty()) {
                usualPlayers.set(after.intValue());
            }
        });
        usualPlayers.addListener((property, before, after) -> players.set(after.intValue()));
        // Everyone on their own stays so as the number of players changes.
        players.addListener((property, before, after) -> teams.set(
                teams.get() == before.intValue() ? after.intValue() : Math.min(teams.get(), after.intValue())));
        currentMap.onSwitch(() -> {
            setups.drop();
            surveys.drop();
            setup.set(null);
            findings.set(null);
            circle.set(OptionalInt.empty());
            probe.set(Optional.empty());
            roundNumber.set(0);
            time.set(0);
            drawsArea.set(false);
            appliedLimits.forget();
            followLimits();
            update(true);
        });
    }

    /** Puts a round, or a survival map's airdrop, on the timeline from its start. */
    void replay(int number) {
        roundNumber.set(number);
        time.set(0);
        replayListeners.forEach(Runnable::run);
    }

    /** Runs when the user asks to see a round. */
    void onReplay(Runnable listener) {
        replayListeners.add(listener);
    }

    /** The choices as they are now, on the open map. */
    ArenaTrial trial(OptionalInt only) {
        Level level = currentMap.level();
        return new ArenaTrial(
                currentMap.map().orElseThrow().folder(),
                new HostedMap(currentMap.name(), level, game.catalogue(), difficulty.get(), hosts.get()),
                Limits.of(level).difficulties(),
                new Survey.Request(
                        players.get(), Math.min(teams.get(), players.get()), only, Survey.ROUNDS, seed.get()),
                new Floors(level, game.models().of(game.catalogue())),
                reach.arenaStarts());
    }

    /** The chosen circle, unless it has just been removed. */
    OptionalInt existingCircle() {
        return circle.get().stream()
                .filter(index -> index
                        < Math.max(
                                1,
                                currentMap.config().bool("Use_Arena_Compactor")
                                        ? currentMap
                                                .level()
                                                .items(ItemType.ARENA_COMPACTOR)
                                                .size()
                                        : 1))
                .findFirst();
    }

    /** Takes up the team's players and teams when they change. In between, the user may try others. */
    private void followLimits() {
        Limits limits = Limits.of(currentMap.level());
        if (onShow.get()
                && appliedLimits.changed(
                        limits.players(), limits.number(LimitKey.TEAMS), limits.number(LimitKey.TEAM_SIZE))) {
            players.set(limits.players().orElse(usualPlayers.get()));
            teams.set(limits.teams(players.get()));
        }
    }

    /** Runs with each new setup. */
    void onSetup(Consumer<Setup> show) {
        setup.addListener(
                (property, before, after) -> Optional.ofNullable(after).ifPresent(show));
    }

    /** What the wall does to someone standing at the probe. */
    Optional<Exposure> exposure() {
        Setup now = setup.get();
        return now == null
                ? Optional.empty()
                : probe.get()
                        .map(at -> Exposure.of(
                                now.round().rules(),
                                now.round().shrink(),
                                at.x(),
                                at.z(),
                                now.round().rules().warmUp()));
    }

    /** The airdrop under way on the timeline. */
    Optional<Flight> flight(Setup now) {
        return now.type() == LevelType.ARENA
                ? now.round().flight()
                : now.drops.stream()
                        .skip(roundNumber.get() % Math.max(1, now.drops.size()))
                        .findFirst()
                        .flatMap(OtherModes.Drop::flight);
    }

    double duration(Setup now) {
        return now.type() == LevelType.ARENA
                ? now.round().duration()
                : flight(now).map(Flight::vanishesAt).filter(Double::isFinite).orElse(1.0);
    }

    private void update(boolean survey) {
        if (!onShow.get() || currentMap.map().isEmpty()) {
            return;
        }
        ArenaTrial trial = trial(existingCircle());
        ArenaTrial whole = trial(OptionalInt.empty());
        HostedMap map = trial.map();
        LevelType type = map.level().info().type();
        int number = roundNumber.get();
        boolean run = playersRun.get();
        setups.request(() -> {
            Arena arena = trial.arena();
            return new Setup(
                    arena,
                    arena.circles().stream().map(arena::reachableMarkers).toList(),
                    Replay.of(arena, trial.request(), number, run),
                    OtherModes.airdrops(
                            arena, map.gameplay(), trial.request().seed(), type == LevelType.SURVIVAL ? 12 : 0));
        });
        if (survey && type == LevelType.ARENA) {
            surveying.set(true);
            surveys.request(() -> survey(trial, whole));
        }
    }

    private static Findings survey(ArenaTrial trial, ArenaTrial whole) {
        Map<Difficulty, Survey> columns = trial.play(List.of(Difficulty.values()));
        Survey survey = Objects.requireNonNull(columns.get(trial.map().difficulty()));
        return new Findings(
                survey,
                whole.verdict(trial.request().circle().isEmpty() ? columns : whole.play(whole.judged())),
                trial.stock(),
                Preview.toFx(HeatMap.glow(survey)),
                survey.fairness(),
                columns.keySet().stream().map(Difficulty::label).toList(),
                SurveyTables.figures(columns.values()),
                Stream.of(Mishap.values()).collect(Collectors.toMap(mishap -> mishap, survey::share)),
                survey.histogram(28));
    }
}
