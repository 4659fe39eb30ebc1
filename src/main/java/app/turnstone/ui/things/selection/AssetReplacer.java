package app.turnstone.ui.things.selection;

import app.turnstone.assets.IdSpace;
import app.turnstone.base.Words;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Sort;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.form.AssetChoices;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.viewport.EditableThings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Gives the selected things another asset, after showing which assets that would touch. */
public final class AssetReplacer {
    private final Notices notices;
    private final Dialogs dialogs;
    private final Pickers pickers;
    private final EditableThings editing;
    private volatile IdSpace space = IdSpace.OBJECT;

    public AssetReplacer(Notices notices, Dialogs dialogs, Pickers pickers, EditableThings editing) {
        this.notices = notices;
        this.dialogs = dialogs;
        this.pickers = pickers;
        this.editing = editing;
    }

    /** Offers the assets of the first selected instance's own kind, and replaces those of that kind. */
    Button button() {
        Button button = Controls.iconButton(MaterialDesignS.SWAP_HORIZONTAL, "Replace the asset", () -> {});
        button.addEventFilter(
                ActionEvent.ACTION,
                event -> editing.selected().stream()
                        .flatMap(thing -> thing.asset().stream())
                        .findFirst()
                        .ifPresentOrElse(first -> space = first.space(), () -> {
                            event.consume();
                            notices.inform("Only objects, trees and buildables have an asset to replace.");
                        }));
        return pickers.attach(
                button,
                "Replace with: name, id or GUID",
                (catalogue, query) -> AssetChoices.models(catalogue, space, query),
                new RefusalLabel(),
                key -> Platform.runLater(() -> notices.attempt(
                        () -> replace(AssetRef.parse(editing.things().catalogue(), space, key)))));
    }

    private void replace(AssetRef next) {
        Map<Sort, List<Thing>> sorts = Sort.group(editing.selected().stream()
                .filter(thing ->
                        thing.asset().filter(ref -> ref.space() == space).isPresent()));
        Map<CheckBox, List<Thing>> boxes = new LinkedHashMap<>();
        sorts.forEach((sort, things) -> {
            CheckBox box = new CheckBox(Words.format("%s (%,d)", sort.label(), things.size()));
            box.setMnemonicParsing(false);
            box.setSelected(true);
            boxes.put(box, things);
        });
        ScrollPane list = Controls.scrolling(new VBox(6, boxes.keySet().toArray(Node[]::new)));
        list.setPrefViewportHeight(Math.min(300, 26 * boxes.size()));
        if (Dialogs.confirmed(dialogs.form(
                "Replace with " + next.label(),
                new VBox(10, new Label("These assets are replaced. Untick any that should stay."), list),
                "Replace"))) {
            List<ThingId> ids = boxes.entrySet().stream()
                    .filter(row -> row.getKey().isSelected())
                    .flatMap(row -> row.getValue().stream())
                    .map(Thing::id)
                    .toList();
            editing.change(
                    "Replace the asset of " + ThingKind.describe(ids),
                    ids,
                    things -> things.change(ids, thing -> thing.withAsset(next)));
        }
    }
}
