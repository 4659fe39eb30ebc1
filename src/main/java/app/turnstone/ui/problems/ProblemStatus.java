package app.turnstone.ui.problems;

import app.turnstone.base.Words;
import app.turnstone.check.Repairs;
import app.turnstone.check.Report;
import app.turnstone.check.rule.Severity;
import app.turnstone.config.ConfigDocument;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;

/** Sums the problems up in the status bar and on their tab, and opens the panel for a map that is damaged. */
final class ProblemStatus {
    private final Docks docks;
    private final ProblemWatch watch;
    private final Hyperlink status = Controls.rigid(Controls.withId(new Hyperlink(), "problems-status"));
    private boolean announced;

    ProblemStatus(CurrentMap currentMap, Docks docks, ProblemWatch watch) {
        this.docks = docks;
        this.watch = watch;
        status.setOnAction(event -> docks.show(Dock.PROBLEMS));
        currentMap.beforeSwitch(() -> announced = false);
        Stream.of(watch.report(), watch.accepted(), watch.checked())
                .forEach(property -> property.addListener((observed, before, now) -> refresh()));
        refresh();
    }

    Node node() {
        return status;
    }

    private void refresh() {
        Report open =
                watch.report().get().where(problem -> !watch.accepted().get().covers(problem));
        status.setText(watch.checked().get() ? open.summary() : "Checking…");
        status.pseudoClassStateChanged(Styles.STATE_DANGER, open.count(Severity.ERROR) > 0);
        long serious = open.count(Severity.ERROR) + open.count(Severity.WARNING);
        docks.setTitle(
                Dock.PROBLEMS,
                serious == 0 ? Dock.PROBLEMS.title() : Words.format("%s (%,d)", Dock.PROBLEMS.title(), serious));
        boolean damaged = open.where(problem ->
                                Repairs.isDamage(problem) && !problem.file().equals(ConfigDocument.FILE))
                        .count(Severity.ERROR)
                > 0;
        if (watch.checked().get() && !announced && damaged) {
            docks.show(Dock.PROBLEMS);
        }
        announced = watch.checked().get();
    }
}
