package app.turnstone.ui.problems;

import app.turnstone.arena.Limits;
import app.turnstone.check.Acknowledged;
import app.turnstone.check.Checker;
import app.turnstone.check.Report;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Provenance;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.reach.ReachSummary;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import app.turnstone.store.maps.MapStore;
import app.turnstone.store.maps.ReachCache;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.workspace.OpenMap;
import java.util.Collection;
import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import org.jspecify.annotations.Nullable;

/** Keeps the open map's problems current, in the background. */
public final class ProblemWatch {
    private record Checked(Subject subject, Report report) {}

    private final CurrentMap currentMap;
    private final GameData game;
    private final Tasks tasks;
    private final MapStore store;
    private final UserData userData;
    private final ReadOnlyObjectWrapper<Report> report = new ReadOnlyObjectWrapper<>(Report.EMPTY);
    private final ReadOnlyObjectWrapper<Acknowledged> accepted = new ReadOnlyObjectWrapper<>(Acknowledged.NONE);
    private final ReadOnlyBooleanWrapper checked = new ReadOnlyBooleanWrapper();
    private final IntegerProperty players;
    private final Latest<Optional<Checked>> checks;
    private final Latest<Provenance> pasts;
    private final Latest<Acknowledged> stored;
    private Acknowledged own = Acknowledged.NONE;
    private Checker checker = new Checker();
    private Provenance past = Provenance.NONE;
    private @Nullable Subject shown;

    public ProblemWatch(
            CurrentMap currentMap,
            GameData game,
            Tasks tasks,
            MapStore store,
            UserSettings userSettings,
            UserData userData) {
        this.currentMap = currentMap;
        this.game = game;
        this.tasks = tasks;
        this.store = store;
        this.userData = userData;
        players = new SimpleIntegerProperty(userSettings.get("checkPlayers", Integer.class, Limits.USUAL_PLAYERS));
        checks = tasks.latest(done -> done.ifPresent(result -> {
            shown = result.subject;
            accepted.set(own.andShared(result.subject.level()));
            report.set(result.report);
            checked.set(true);
        }));
        pasts = tasks.latest(found -> {
            past = found.with(past.reach().or(found::reach));
            check();
        });
        stored = tasks.latest(written -> {});
        currentMap.beforeSwitch(this::forget);
        currentMap.onSwitch(() -> currentMap.map().ifPresent(this::start));
        currentMap.onSnapshot(this::reloadPast);
        currentMap.onChange((before, now) -> {
            if (before.stored() != now.stored()) {
                reloadPast();
            }
            if (before.history() != now.history()) {
                check();
            }
        });
        game.catalogueProperty().addListener((property, before, now) -> check());
        game.installationProperty().addListener((property, before, now) -> reloadPast());
        game.models().arrivals().addListener((property, before, now) -> check());
        game.models().heldBack().addListener((property, before, now) -> check());
        game.loadingProperty().addListener((property, before, now) -> check());
        players.addListener((property, before, now) -> {
            userSettings.put("checkPlayers", now);
            check();
        });
    }

    /** Acknowledged problems included. */
    public ReadOnlyObjectProperty<Report> report() {
        return report.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Acknowledged> accepted() {
        return accepted.getReadOnlyProperty();
    }

    /** Whether this map has been checked at all yet. */
    public ReadOnlyBooleanProperty checked() {
        return checked.getReadOnlyProperty();
    }

    /** How many an arena must seat while the team has set no limit. The Arena tab shows the same number. */
    public IntegerProperty players() {
        return players;
    }

    /** The last step of the open map, as the rules see it. */
    public Subject subject() {
        return new Subject(
                currentMap.committed(),
                Limits.of(currentMap.committed()).players().orElse(players.get()),
                past,
                game.models().of(game.catalogue()));
    }

    /** Whether the report is of the level as it is now. */
    boolean isCurrent() {
        return shown != null && shown.level() == subject().level();
    }

    /** Lists what an analysis of reach has found, until an edit outdates it. */
    public void include(ReachSummary summary) {
        past = past.with(Optional.of(summary));
        check();
    }

    /** For this user alone. */
    void acknowledge(Collection<Problem> problems, boolean yes) {
        Acknowledged next = own.with(problems, yes);
        setOwn(next);
        currentMap
                .map()
                .map(OpenMap::folder)
                .ifPresent(folder -> stored.request(() -> {
                    next.write(userData, folder);
                    return next;
                }));
    }

    /** After a save, a snapshot, or something done in Git. */
    public void reloadPast() {
        Installation installation = game.installation();
        currentMap
                .map()
                .map(OpenMap::stored)
                .ifPresent(map -> pasts.request(() -> Provenance.of(map, store.snapshots(map.folder()), installation)
                        .with(ReachCache.read(userData, map))));
    }

    private void forget() {
        checks.drop();
        pasts.drop();
        checker = new Checker();
        past = Provenance.NONE;
        shown = null;
        checked.set(false);
        report.set(Report.EMPTY);
        own = Acknowledged.NONE;
        accepted.set(Acknowledged.NONE);
    }

    private void start(OpenMap open) {
        tasks.then(
                tasks.quietly(() -> Acknowledged.read(userData, open.folder())),
                currentMap.unlessSwitched(this::setOwn));
        reloadPast();
    }

    /** Until the catalogue is read, every asset would seem to be missing. */
    private void check() {
        if (currentMap.map().isPresent()
                && !game.isLoading()
                && !game.models().heldBack().get()) {
            Subject subject = subject();
            Checker current = checker;
            Level last = shown == null ? subject.level() : shown.level();
            checks.request(() -> awaitsAssets(subject, last)
                    ? Optional.empty()
                    : Optional.of(new Checked(subject, current.check(subject))));
        }
    }

    /** An asset that an edit has just made would seem to be missing. The catalogue that has it brings another check. */
    private static boolean awaitsAssets(Subject subject, Level last) {
        return subject.on(last).withAssetsOf(subject.level()).catalogue() != subject.catalogue();
    }

    private void setOwn(Acknowledged next) {
        own = next;
        accepted.set(own.andShared(currentMap.committed()));
    }
}
