package app.turnstone.ui.things.selection;

import app.turnstone.level.value.Vec3;
import app.turnstone.things.Thing;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.viewport.Concealment;
import app.turnstone.ui.viewport.Selection;
import app.turnstone.ui.viewport.Views;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** Hiding, isolating, locking and slicing. */
public final class ConcealCommands {
    /** How far over a floor a new slice cuts, in metres: above the furniture, and through the doors. */
    private static final double OVER_FLOOR = 2.5;

    private ConcealCommands() {}

    public static void add(CurrentMap currentMap, Actions actions, Views views, SelectionCommands commands) {
        Concealment concealment = views.settings().concealment();
        Selection selection = views.editing().selection();
        ObservableValue<Boolean> any = commands.beside(commands.any());
        ObservableValue<Boolean> open = commands.beside(currentMap.hasMap());
        actions.add(Action.of(ActionId.HIDE, "Hide the selection", () -> concealment.hide(selection.ids()))
                .icon(MaterialDesignE.EYE_OFF_OUTLINE)
                .keys("Shortcut+H")
                .when(any));
        actions.add(Action.of(
                        ActionId.ISOLATE,
                        "Isolate the selection",
                        () -> concealment.isolate(
                                views.transformOptions().movingThings().ids()))
                .keys("Shortcut+Shift+I")
                .when(any));
        actions.add(Action.of(ActionId.SHOW_ALL, "Show all that is hidden", concealment::showAll)
                .icon(MaterialDesignE.EYE_OUTLINE)
                .keys("Shortcut+Shift+H")
                .when(open));
        actions.add(Action.of(ActionId.LOCK, "Lock the selection", () -> concealment.lock(selection.ids()))
                .icon(MaterialDesignL.LOCK_OUTLINE)
                .keys("Shortcut+L")
                .when(any));
        actions.add(Action.of(ActionId.UNLOCK_ALL, "Unlock all", concealment::unlockAll)
                .keys("Shortcut+Shift+L")
                .when(open));
        actions.add(Action.toggle(ActionId.HEIGHT_SLICE, "Height slice", concealment.sliced())
                .when(currentMap.hasMap()));
        actions.add(Action.toggle(ActionId.THROUGH_WALLS, "Markers through walls", concealment.throughWalls()));

        concealment.sliced().addListener((property, before, on) -> {
            if (on) {
                double floor = views.editing().selected().stream()
                        .findFirst()
                        .map(Thing::position)
                        .or(views::target)
                        .map(Vec3::y)
                        .orElse(0f);
                concealment.sliceHeight().set(Math.rint(10 * (floor + OVER_FLOOR)) / 10);
            }
        });
        views.tools().addKeys(key -> {
            int step = key.getCode() == KeyCode.OPEN_BRACKET ? -1 : key.getCode() == KeyCode.CLOSE_BRACKET ? 1 : 0;
            if (step != 0) {
                concealment.sliceHeight().set(concealment.sliceHeight().get() + step);
                concealment.sliced().set(true);
            }
            return step != 0;
        });
    }
}
