package app.turnstone.ui.problems;

import app.turnstone.check.Acknowledged;
import app.turnstone.check.Checker;
import app.turnstone.check.Report;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Provenance;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Shell;
import app.turnstone.workspace.OpenMap;
import java.util.Collection;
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

    private final Shell shell;
    private final ReadOnlyObjectWrapper<Report> report = new ReadOnlyObjectWrapper<>(Report.EMPTY);
    private final ReadOnlyObjectWrapper<Acknowledged> accepted = new ReadOnlyObjectWrapper<>(Acknowledged.NONE);
    private final ReadOnlyBooleanWrapper checked = new ReadOnlyBooleanWrapper();
    private final IntegerProperty players;
    private final Latest<Checked> checks;
    private final Latest<Provenance> pasts;
    private final Latest<Acknowledged> stored;
    private Checker checker = new Checker();
    private Provenance past = Provenance.NONE;
    private @Nullable Subject shown;

    public ProblemWatch(Shell shell) {
        this.shell = shell;
        players = new SimpleIntegerProperty(shell.settings().get("checkPlayers", Integer.class, Subject.USUAL_PLAYERS));
        checks = shell.tasks().latest(result -> {
            shown = result.subject;
            report.set(result.report);
            checked.set(true);
        });
        pasts = shell.tasks().latest(found -> {
            past = found;
            check();
        });
        stored = shell.tasks().latest(written -> {});
        shell.mapProperty().addListener((property, before, now) -> follow(before, now));
        shell.game().catalogueProperty().addListener((property, before, now) -> check());
        shell.game().loadingProperty().addListener((property, before, now) -> check());
        players.addListener((property, before, now) -> {
            shell.settings().put("checkPlayers", now);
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

    IntegerProperty players() {
        return players;
    }

    /** The last step of the open map, as the rules see it. */
    public Subject subject() {
        return new Subject(
                shell.map().map(open -> open.history().level()).orElse(Level.EMPTY),
                shell.game().catalogue(),
                players.get(),
                past);
    }

    /** Whether the report is of the level as it is now. */
    boolean isCurrent() {
        return shown != null && shown.level() == subject().level();
    }

    void acknowledge(Collection<Problem> problems, boolean yes) {
        Acknowledged next = accepted.get().with(problems, yes);
        accepted.set(next);
        shell.map()
                .map(OpenMap::folder)
                .ifPresent(folder -> stored.request(() -> {
                    next.write(shell.data(), folder);
                    return next;
                }));
    }

    /** After a save or a snapshot. */
    public void reloadPast() {
        shell.map()
                .map(OpenMap::stored)
                .ifPresent(map ->
                        pasts.request(() -> Provenance.of(map, shell.store().snapshots(map.folder()))));
    }

    private void follow(@Nullable OpenMap before, @Nullable OpenMap now) {
        boolean switched = before == null || now == null || before.opening() != now.opening();
        if (switched) {
            checks.drop();
            pasts.drop();
            checker = new Checker();
            past = Provenance.NONE;
            shown = null;
            checked.set(false);
            report.set(Report.EMPTY);
            accepted.set(Acknowledged.NONE);
        }
        if (now == null) {
            return;
        }
        if (switched) {
            int opening = now.opening();
            shell.tasks()
                    .then(
                            shell.tasks().quietly(() -> Acknowledged.read(shell.data(), now.folder())),
                            list -> shell.map()
                                    .filter(open -> open.opening() == opening)
                                    .ifPresent(open -> accepted.set(list)));
        }
        if (before == null || before.stored() != now.stored()) {
            reloadPast();
        }
        if (before == null || before.history() != now.history()) {
            check();
        }
    }

    /** Until the catalogue is read, every asset would seem to be missing. */
    private void check() {
        if (shell.map().isPresent() && !shell.game().loadingProperty().get()) {
            Subject subject = subject();
            Checker own = checker;
            checks.request(() -> new Checked(subject, own.check(subject)));
        }
    }
}
