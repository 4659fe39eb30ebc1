package app.turnstone.ui.problems;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.Loadout;
import app.turnstone.level.Level;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Views;
import java.util.List;
import org.apache.commons.lang3.Strings;

/** Takes the user to where a problem is. */
public record ProblemNavigator(Shell shell, Views views) {
    static boolean canShow(Problem problem) {
        return problem.file().equals(ConfigDocument.FILE)
                || !(problem.place() instanceof Place.WholeFile || problem.place() instanceof Place.Offset);
    }

    void show(Problem problem) {
        Place place = problem.place();
        if (place instanceof Place.Placed placed) {
            views.goTo(placed.ids());
        } else if (place instanceof Place.Spot spot) {
            views.flyTo(spot.centre(), spot.radius());
        } else if (place instanceof Place.SpawnTables) {
            shell.docks().show("Spawns");
        } else if (place instanceof Place.Setting setting) {
            showSetting(setting.key());
        } else if (problem.file().equals(ConfigDocument.FILE)) {
            showSource();
        }
    }

    /** The way that Ctrl+K goes there. */
    private void showSetting(String key) {
        if (key.equals(Loadout.ARENA) || key.equals(Loadout.SPAWN)) {
            shell.docks().show("Loadouts");
            return;
        }
        Level level = shell.level();
        List<Actions.Searcher> searchers = shell.actions().searchers();
        shell.tasks()
                .then(
                        shell.tasks()
                                .quietly(() -> searchers.stream()
                                        .flatMap(searcher -> searcher.search(level, text -> text.endsWith(" " + key)))
                                        .filter(found -> Strings.CI.contains(found.detail(), "setting"))
                                        .findFirst()),
                        found -> found.map(Actions.Found::open)
                                .orElse(this::showSource)
                                .run());
    }

    private void showSource() {
        shell.actions().perform("Edit Config.json as text");
    }
}
