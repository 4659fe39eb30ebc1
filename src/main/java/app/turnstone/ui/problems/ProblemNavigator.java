package app.turnstone.ui.problems;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.config.ConfigDocument;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.viewport.Views;
import java.util.function.Consumer;

/** Takes the user to where a problem is. */
record ProblemNavigator(Docks docks, Actions actions, Views views, Consumer<String> showSetting) {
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
            docks.show(Dock.TABLES);
        } else if (place instanceof Place.Setting setting) {
            showSetting.accept(setting.key());
        } else if (problem.file().equals(ConfigDocument.FILE)) {
            actions.perform(ActionId.EDIT_CONFIG_TEXT);
        }
    }
}
