package app.turnstone.ui.problems;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.config.ConfigDocument;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import app.turnstone.links.Holder;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.viewport.Views;
import java.util.function.Consumer;

/** Takes the user to where a problem is. */
record ProblemNavigator(Docks docks, Actions actions, Views views, Pickers pickers, Consumer<String> showSetting) {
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
        } else if (place instanceof Place.InAsset in) {
            pickers.open(in.asset());
        } else if (place instanceof Place.SpawnTables) {
            docks.show(Dock.TABLES);
        } else if (place instanceof Place.Setting setting) {
            showSetting.accept(setting.key());
        } else if (problem.file().equals(ConfigDocument.FILE)) {
            actions.perform(ActionId.EDIT_CONFIG_TEXT);
        }
    }

    /** For a reference that placed things, a setting or the ground holds. */
    void show(Holder holder) {
        if (holder instanceof Holder.InThings in) {
            views.goTo(in.ids());
        } else if (holder instanceof Holder.InSetting in) {
            showSetting.accept(in.label());
        } else if (holder instanceof Holder.InGround in) {
            views.flyTo(
                    Vec3.of(
                            in.tile().minX() + TileCoord.SIDE / 2.0,
                            0,
                            in.tile().minZ() + TileCoord.SIDE / 2.0),
                    TileCoord.SIDE);
        }
    }
}
