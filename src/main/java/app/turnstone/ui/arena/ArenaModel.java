package app.turnstone.ui.arena;

import app.turnstone.arena.Arena;
import app.turnstone.arena.Exposure;
import app.turnstone.arena.Flight;
import app.turnstone.arena.Mishap;
import app.turnstone.arena.OtherModes;
import app.turnstone.arena.Round;
import app.turnstone.arena.RoundBreak;
import app.turnstone.arena.Survey;
import app.turnstone.arena.SurveyTables;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Lazy;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Gameplay;
import app.turnstone.config.Host;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.export.HeatMap;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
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
    static final int ROUNDS = 10_000;

    /**
     * What follows a change at once.
     *
     * @param reachable for each circle, the airdrop markers that it can choose
     * @param drops on a survival map, its first airdrops
     */
    record Setup(
            Arena arena,
            List<List<Arena.Marker>> reachable,
            List<RoundBreak> breaks,
            Round round,
            List<OtherModes.Drop> drops) {
        LevelType type() {
            return arena.level().info().type();
        }
    }

    /** What takes a few frames. */
    record Findings(
            Survey survey,
            Image heat,
            List<Survey.Fairness> fairness,
            List<String> difficulties,
            List<SurveyTables.Figure> comparison,
            Map<Mishap, Double> shares,
            SortedMap<Long, Integer> lengths) {}

    final ObjectProperty<Difficulty> difficulty = new SimpleObjectProperty<>(Difficulty.NORMAL);
    final ObjectProperty<Host> host = new SimpleObjectProperty<>(Host.SERVER);
    final IntegerProperty players = new SimpleIntegerProperty(8);
    final IntegerProperty teams = new SimpleIntegerProperty(8);
    final BooleanProperty playersRun = new SimpleBooleanProperty(true);
    final IntegerProperty seed = new SimpleIntegerProperty(1);
    final IntegerProperty roundNumber = new SimpleIntegerProperty();

    /** The one circle to start with; empty to let chance pick, as the game does. */
    final ObjectProperty<OptionalInt> circle = new SimpleObjectProperty<>(OptionalInt.empty());

    final DoubleProperty time = new SimpleDoubleProperty();
    final ObjectProperty<Optional<Vec3>> probe = new SimpleObjectProperty<>(Optional.empty());
    final BooleanProperty showsHeat = new SimpleBooleanProperty();
    final BooleanProperty onShow = new SimpleBooleanProperty();

    /** On show, and on a map that has circles. */
    final BooleanProperty editsCircles = new SimpleBooleanProperty();

    /** Both are null until worked out for the open map. */
    final ObjectProperty<@Nullable Setup> setup = new SimpleObjectProperty<>();

    final ObjectProperty<@Nullable Findings> findings = new SimpleObjectProperty<>();

    /** Whether the findings are behind the level or the choices. */
    final BooleanProperty surveying = new SimpleBooleanProperty();

    private final CurrentMap currentMap;
    private final GameData game;
    private final Latest<Setup> setups;
    private final Latest<Findings> surveys;

    ArenaModel(CurrentMap currentMap, GameData game, Tasks tasks) {
        this.currentMap = currentMap;
        this.game = game;
        setups = tasks.latest(setup::set);
        surveys = tasks.latest(found -> {
            findings.set(found);
            surveying.set(false);
        });
        Stream.of(currentMap.levelProperty(), game.catalogueProperty(), difficulty, host, players, seed, circle, onShow)
                .forEach(input -> input.addListener((property, before, after) -> update(true)));
        Stream.of(teams, playersRun, roundNumber)
                .forEach(input -> input.addListener((property, before, after) -> update(false)));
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
            update(true);
        });
    }

    /** Puts a round, or a survival map's airdrop, on the timeline from its start. */
    void replay(int number) {
        roundNumber.set(number);
        time.set(0);
        showsHeat.set(false);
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
                                now.round.rules(),
                                now.round.shrink(),
                                at.x(),
                                at.z(),
                                now.round.rules().warmUp()));
    }

    /** The airdrop under way on the timeline. */
    Optional<Flight> flight(Setup now) {
        return now.type() == LevelType.ARENA
                ? now.round.flight()
                : now.drops.stream()
                        .skip(roundNumber.get() % Math.max(1, now.drops.size()))
                        .findFirst()
                        .flatMap(OtherModes.Drop::flight);
    }

    double duration(Setup now) {
        return now.type() == LevelType.ARENA
                ? now.round.duration()
                : flight(now).map(Flight::vanishesAt).filter(Double::isFinite).orElse(1.0);
    }

    private void update(boolean survey) {
        if (!onShow.get() || currentMap.map().isEmpty()) {
            return;
        }
        Level level = currentMap.level();
        Catalogue catalogue = game.catalogue();
        Difficulty chosen = difficulty.get();
        Host runBy = host.get();
        Round.Players who = new Round.Players(players.get(), teams.get(), playersRun.get());
        OptionalInt wanted = circle.get();
        long chosenSeed = seed.get();
        int number = roundNumber.get();
        Lazy<Arena> arena = new Lazy<>(() -> Arena.of(level, catalogue, chosen, runBy));
        Supplier<OptionalInt> only = () -> wanted.stream()
                .filter(index -> index < arena.get().circles().size())
                .findFirst();
        setups.request(() -> new Setup(
                arena.get(),
                arena.get().circles().stream()
                        .map(arena.get()::reachableMarkers)
                        .toList(),
                RoundBreak.find(arena.get(), who.count(), only.get()).stream()
                        .filter(it -> runBy == Host.SERVER || it.cause() != RoundBreak.Cause.MIN_PLAYERS)
                        .toList(),
                new Round(arena.get(), who, only.get(), chosenSeed, number),
                OtherModes.airdrops(
                        arena.get(),
                        Gameplay.resolve(level.config(), chosen, runBy),
                        chosenSeed,
                        level.info().type() == LevelType.SURVIVAL ? 12 : 0)));
        if (survey && level.info().type() == LevelType.ARENA) {
            surveying.set(true);
            surveys.request(() -> survey(
                    Survey.of(arena.get(), new Survey.Request(who.count(), only.get(), ROUNDS, chosenSeed)),
                    catalogue,
                    runBy));
        }
    }

    private static Findings survey(Survey survey, Catalogue catalogue, Host host) {
        Map<String, Survey> columns = survey.byDifficulty(catalogue, host);
        return new Findings(
                survey,
                Preview.toFx(HeatMap.glow(survey)),
                survey.fairness(),
                List.copyOf(columns.keySet()),
                SurveyTables.figures(columns.values()),
                Stream.of(Mishap.values()).collect(Collectors.toMap(mishap -> mishap, survey::share)),
                survey.histogram(28));
    }
}
