package app.turnstone.ui.things.selection;

import app.turnstone.edit.placing.Landing;
import app.turnstone.edit.placing.MovingThings;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.Reference;
import app.turnstone.links.Retargeting;
import app.turnstone.things.Sort;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.TransformOptions;
import app.turnstone.ui.viewport.Views;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** Selecting, deleting and dropping, from the menu, the keys and the panels alike. */
public final class SelectionCommands {
    private final Notices notices;
    private final Dialogs dialogs;
    private final Views views;
    private final EditableThings editing;
    private final ObservableValue<Boolean> any;

    public SelectionCommands(CurrentMap currentMap, Notices notices, Dialogs dialogs, Actions actions, Views views) {
        this.notices = notices;
        this.dialogs = dialogs;
        this.views = views;
        editing = views.editing();
        any = editing.selection().property().map(ids -> !ids.isEmpty());
        actions.add(Action.of(ActionId.DELETE, "Delete", this::delete)
                .icon(MaterialDesignD.DELETE_OUTLINE)
                .when(any));
        actions.add(Action.of(ActionId.SELECT_ALL, "Select all that is shown", () -> select(thing -> true))
                .when(currentMap.hasMap()));
        actions.add(Action.of(
                        ActionId.INVERT_SELECTION,
                        "Invert the selection",
                        () -> select(thing -> !editing.selection().ids().contains(thing.id())))
                .keys("Shortcut+Shift+A")
                .when(beside(currentMap.hasMap())));
        actions.add(Action.of(ActionId.SELECT_SAME, "Select all of the same", this::selectSame)
                .when(any));
        actions.add(Action.of(ActionId.DROP_TO_GROUND, "Drop to the ground", () -> drop(false))
                .icon(MaterialDesignA.ARROW_COLLAPSE_DOWN)
                .when(any));
        actions.add(Action.of(ActionId.FLY_TO_SELECTION, "Fly to the selection", this::focus)
                .icon(MaterialDesignC.CROSSHAIRS_GPS)
                .when(any));
        views.tools().addKeys(this::typed);
    }

    public ObservableValue<Boolean> any() {
        return any;
    }

    /** Keys act only beside a view, never on a selection that is out of sight behind another tab. */
    ObservableValue<Boolean> beside(ObservableValue<Boolean> enabled) {
        return Bindings.createBooleanBinding(
                () -> enabled.getValue() && views.onShow().get(), enabled, views.onShow());
    }

    boolean typed(KeyEvent key) {
        Runnable command = switch (key.getCode()) {
            case DELETE, BACK_SPACE -> this::delete;
            case F -> this::focus;
            case G, END -> () -> drop(key.isShiftDown());
            case HOME -> views::overview;
            case ESCAPE -> () -> editing.selection().set(List.of());
            case A -> key.isShiftDown() ? null : () -> select(thing -> true);
            default -> null;
        };
        if (command == null || key.isShortcutDown() != (key.getCode() == KeyCode.A)) {
            return false;
        }
        command.run();
        return true;
    }

    void delete() {
        Set<ThingId> ids = editing.selection().ids();
        if (!ids.isEmpty() && mayRemove("Delete", ids)) {
            // The joints that follow take over the numbers of those removed, so nothing stays selected.
            notices.attempt(() -> editing.change(
                    "Delete " + ThingKind.describe(ids),
                    ids,
                    things -> things.remove(ids),
                    () -> editing.selection().set(List.of())));
        }
    }

    /** Where something names these things, says what and asks first. */
    boolean mayRemove(String verb, Set<ThingId> ids) {
        if (ids.stream()
                .noneMatch(id -> id.kind() == ThingKind.NAV_FLAG
                        || id.kind() == ThingKind.NODE
                        || id.kind() == ThingKind.VOLUME)) {
            return true;
        }
        LinkIndex links = LinkIndex.of(editing.level(), editing.things().catalogue());
        List<Reference> uses = links.naming(ids);
        return notices.attempt(() -> Retargeting.requireAreasCanGo(links, ids))
                && (uses.isEmpty()
                        || dialogs.confirm(verb + " " + ThingKind.describe(ids) + "?", Reference.warning(uses), verb));
    }

    void focus() {
        views.goTo(editing.selection().ids());
    }

    /** Onto whatever is beneath, hidden or not. With {@code leaving}, a building goes without its contents. */
    void drop(boolean leaving) {
        if (any.getValue()) {
            TransformOptions transformOptions = views.transformOptions();
            MovingThings movingThings = transformOptions.movingThings(leaving);
            Set<ThingId> loaded = transformOptions.movingThings().ids();
            Landing landing = transformOptions.landing();
            notices.attempt(() -> transformOptions.edit(
                    "Drop " + ThingKind.describe(editing.selection().ids()) + " to the ground",
                    movingThings,
                    site -> landing.drop(site.surfaces().without(loaded), movingThings)));
        }
    }

    private void selectSame() {
        Set<Sort> sorts = editing.selected().stream().map(Sort::of).collect(Collectors.toSet());
        select(thing -> sorts.contains(Sort.of(thing)));
    }

    private void select(Predicate<Thing> wanted) {
        editing.selection()
                .set(views.picking().selectable().filter(wanted).map(Thing::id).toList());
    }
}
