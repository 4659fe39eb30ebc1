package app.turnstone.ui.things.selection;

import app.turnstone.assets.IdSpace;
import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.edit.placing.Grounding;
import app.turnstone.edit.placing.Prefab;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Layer;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.form.AssetChoices;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.viewport.Editing;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Layers;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Deleting, copying, pasting and the like, from the menu, the keys and the panels alike. */
public final class SelectionCommands {
    private static final String MIME = "application/x-turnstone-prefab";
    /** A duplicate is set off a little, so that it can be seen to exist. */
    private static final Vec3 BESIDE = new Vec3(2, 0, -2);

    /** About what a thing takes on the clipboard. */
    private static final int BYTES_A_THING = 16;

    private final Notices notices;
    private final Pickers pickers;
    private final Actions actions;
    private final Views views;
    private final Editing editing;
    private final ObservableValue<Boolean> any;
    private KeyCode held = KeyCode.UNDEFINED;

    public SelectionCommands(
            CurrentMap currentMap, Notices notices, Pickers pickers, Actions actions, Stage stage, Views views) {
        this.notices = notices;
        this.pickers = pickers;
        this.actions = actions;
        this.views = views;
        editing = views.editing();
        any = editing.selection().property().map(ids -> !ids.isEmpty());
        add(ActionId.CUT, "Cut", MaterialDesignC.CONTENT_CUT, "Shortcut+X", any, () -> copy(() -> remove("Cut")));
        add(ActionId.COPY, "Copy", MaterialDesignC.CONTENT_COPY, "Shortcut+C", any, () -> copy(() -> {}));
        add(
                ActionId.PASTE,
                "Paste",
                MaterialDesignC.CONTENT_PASTE,
                "Shortcut+V",
                currentMap.hasMap(),
                () -> paste(false));
        add(
                ActionId.PASTE_IN_PLACE,
                "Paste in place",
                MaterialDesignC.CONTENT_PASTE,
                "Shortcut+Shift+V",
                currentMap.hasMap(),
                () -> paste(true));
        add(ActionId.DUPLICATE, "Duplicate", MaterialDesignC.CONTENT_DUPLICATE, "Shortcut+D", any, this::duplicate);
        actions.add(Action.of(ActionId.DELETE, "Delete", this::delete)
                .icon(MaterialDesignD.DELETE_OUTLINE)
                .when(any));
        actions.add(Action.of(ActionId.SELECT_ALL, "Select all that is shown", this::selectAll)
                .when(currentMap.hasMap()));
        actions.add(Action.of(ActionId.DROP_TO_GROUND, "Drop to the ground", this::drop)
                .icon(MaterialDesignA.ARROW_COLLAPSE_DOWN)
                .when(any));
        actions.add(Action.of(ActionId.FLY_TO_SELECTION, "Fly to the selection", this::focus)
                .icon(MaterialDesignC.CROSSHAIRS_GPS)
                .when(any));
        views.addKeys(this::typed);
        stage.addEventFilter(KeyEvent.ANY, this::ignoreRepeats);
    }

    /** A key held a moment too long would stack dozens of copies on one spot, where nobody sees them. */
    private void ignoreRepeats(KeyEvent key) {
        if (key.getEventType() == KeyEvent.KEY_PRESSED) {
            if (key.getCode() == held
                    && key.isShortcutDown()
                    && (held == KeyCode.V || held == KeyCode.D)
                    && !(key.getTarget() instanceof TextInputControl)) {
                key.consume();
            }
            held = key.getCode();
        } else if (key.getEventType() == KeyEvent.KEY_RELEASED) {
            held = KeyCode.UNDEFINED;
        }
    }

    /** Their keys act only beside a view, never on a selection that is out of sight behind another tab. */
    private void add(
            ActionId id, String label, Ikon icon, String keys, ObservableValue<Boolean> enabled, Runnable run) {
        actions.add(Action.of(id, label, run)
                .icon(icon)
                .keys(keys)
                .when(Bindings.createBooleanBinding(
                        () -> enabled.getValue() && views.onShow().get(), enabled, views.onShow())));
    }

    public ObservableValue<Boolean> any() {
        return any;
    }

    boolean typed(KeyEvent key) {
        Runnable command = switch (key.getCode()) {
            case DELETE, BACK_SPACE -> this::delete;
            case F -> this::focus;
            case G, END -> this::drop;
            case HOME -> views::overview;
            case ESCAPE -> () -> editing.selection().set(List.of());
            case A -> this::selectAll;
            default -> null;
        };
        if (command == null || key.isShortcutDown() != (key.getCode() == KeyCode.A)) {
            return false;
        }
        command.run();
        return true;
    }

    void delete() {
        if (any.getValue()) {
            notices.attempt(() -> remove("Delete"));
        }
    }

    private void remove(String verb) {
        Set<ThingId> ids = editing.selection().ids();
        editing.change(verb + " " + ThingKind.describe(ids), ids, things -> things.remove(ids), () -> {
            // The joints that follow take over the numbers of those removed.
            editing.selection().set(List.of());
        });
    }

    void focus() {
        views.goTo(editing.selection().ids());
    }

    void drop() {
        Ground ground = editing.level().ground();
        change("Drop %s to the ground", thing -> Grounding.dropped(thing, ground));
    }

    /** Offers the assets of the first selected instance's own kind, and replaces those of that kind. */
    Button replaceButton() {
        Button button = Controls.iconButton(MaterialDesignS.SWAP_HORIZONTAL, "Replace the asset", () -> {});
        AtomicReference<IdSpace> space = new AtomicReference<>(IdSpace.OBJECT);
        button.addEventFilter(
                ActionEvent.ACTION,
                event -> editing.selected().stream()
                        .flatMap(thing -> thing.asset().stream())
                        .findFirst()
                        .ifPresentOrElse(first -> space.set(first.space()), () -> {
                            event.consume();
                            notices.inform("Only objects, trees and buildables have an asset to replace.");
                        }));
        return pickers.attach(
                button,
                "Replace with: name, id or GUID",
                (catalogue, query) -> AssetChoices.models(catalogue, Objects.requireNonNull(space.get()), query),
                new RefusalLabel(),
                key -> notices.attempt(() -> {
                    AssetRef next =
                            AssetRef.parse(editing.things().catalogue(), Objects.requireNonNull(space.get()), key);
                    change("Replace the asset of %s", thing -> thing.withAsset(next));
                }));
    }

    private void change(String name, UnaryOperator<Thing> change) {
        Set<ThingId> ids = editing.selection().ids();
        if (!ids.isEmpty()) {
            notices.attempt(() ->
                    editing.change(name.formatted(ThingKind.describe(ids)), ids, things -> things.change(ids, change)));
        }
    }

    private void selectAll() {
        Layers layers = views.settings().layers().get();
        editing.selection()
                .set(Stream.of(Layer.values())
                        .flatMap(layer -> views.drawnLevel().all(layer).stream())
                        .map(Figure::thing)
                        .filter(layers::shows)
                        .map(Thing::id)
                        .toList());
    }

    private void duplicate() {
        Set<ThingId> ids = editing.selection().ids();
        editing.add(
                "Duplicate",
                ids.size(),
                things -> things.find(ids).stream()
                        .map(thing -> Grounding.posed(
                                thing,
                                thing.pose().moved(BESIDE),
                                things.level().ground()))
                        .toList());
    }

    /** The system's clipboard, so that it also works between two windows. */
    private void copy(Runnable then) {
        Set<ThingId> ids = editing.selection().ids();
        editing.compute("Copy", ids.size(), things -> Prefab.of(things, ids).toBytes(), bytes -> {
            Clipboard.getSystemClipboard().setContent(Map.of(format(), ByteBuffer.wrap(bytes.array())));
            then.run();
        });
    }

    private void paste(boolean inPlace) {
        if (!(Clipboard.getSystemClipboard().getContent(format()) instanceof ByteBuffer buffer)) {
            throw new Refusal("There is nothing to paste: copy some placed things first");
        }
        byte[] bytes = new byte[buffer.remaining()];
        buffer.duplicate().get(bytes);
        Optional<Vec3> target = inPlace ? Optional.empty() : views.target();
        editing.add("Paste", bytes.length / BYTES_A_THING, things -> {
            Prefab prefab = Prefab.read("The clipboard", Bytes.wrap(bytes));
            return prefab.at(target.orElse(prefab.anchor()), 0, things).toList();
        });
    }

    private static DataFormat format() {
        return Objects.requireNonNullElseGet(DataFormat.lookupMimeType(MIME), () -> new DataFormat(MIME));
    }
}
