package app.turnstone.ui.overlays;

import app.turnstone.base.Words;
import app.turnstone.store.find.UserSettings;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.window.MapLifecycle;
import app.turnstone.workspace.OpenMap;
import app.turnstone.workspace.OverlaySet;
import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** Saves the open map with its overlays as a set, and opens one again by name or tag. */
final class SetDialogs {
    private final CurrentMap currentMap;
    private final Notices notices;
    private final Dialogs dialogs;
    private final UserSettings userSettings;
    private final MapLifecycle lifecycle;
    private final Overlays overlays;

    /** The set whose base map has been asked for. */
    private @Nullable OverlaySet opening;

    SetDialogs(
            CurrentMap currentMap,
            Notices notices,
            Dialogs dialogs,
            UserSettings userSettings,
            MapLifecycle lifecycle,
            Overlays overlays) {
        this.currentMap = currentMap;
        this.notices = notices;
        this.dialogs = dialogs;
        this.userSettings = userSettings;
        this.lifecycle = lifecycle;
        this.overlays = overlays;
        currentMap.onSwitch(() -> {
            OverlaySet set = opening;
            opening = null;
            if (set != null && isOpen(set)) {
                notices.attempt(() -> overlays.load(set.overlays()));
            }
        });
    }

    void save() {
        OpenMap open = currentMap.map().orElseThrow();
        GridPane form = Controls.form();
        TextField name = Controls.withId(
                new TextField(open.name() + " with "
                        + Words.some(overlays.all().stream().map(Overlay::label).toList(), 2)),
                "set-name");
        TextField tags = Controls.withId(new TextField(), "set-tags");
        name.setPrefColumnCount(28);
        tags.setPromptText("Separated by commas");
        Controls.field(form, "Name", name);
        Controls.field(form, "Tags", tags);
        Controls.field(form, "", Controls.hint("A set of the same name is replaced."));
        Dialog<ButtonType> dialog = dialogs.form("Save as a set", form, "Save the set");
        Dialogs.acceptButton(dialog).disableProperty().bind(name.textProperty().map(String::isBlank));
        if (Dialogs.confirmed(dialog)) {
            new OverlaySet(
                            name.getText().strip(),
                            Stream.of(StringUtils.split(tags.getText(), ",;"))
                                    .map(String::strip)
                                    .filter(tag -> !tag.isEmpty())
                                    .toList(),
                            open.folder().toString(),
                            overlays.all().stream().map(Overlay::toEntry).toList())
                    .saveIn(userSettings);
            notices.succeed("Saved. File > Open a set of maps brings it back.");
        }
    }

    void open() {
        ObservableList<OverlaySet> sets = FXCollections.observableArrayList(OverlaySet.all(userSettings));
        FilteredList<OverlaySet> shown = new FilteredList<>(sets);
        ListView<OverlaySet> list = Controls.styled(new ListView<>(shown), Styles.DENSE);
        list.setPrefSize(480, 260);
        list.setPlaceholder(Controls.wrapped(
                "No sets. Overlay some maps, then choose Map > Save the overlays as a set.",
                Styles.TEXT_MUTED,
                "placeholder-text"));
        Lists.cells(
                list,
                (cell, set) -> cell.setGraphic(Controls.row(
                        new Label(set.name()),
                        Controls.spacer(),
                        Controls.label(String.join(", ", set.tags()), Styles.TEXT_MUTED),
                        Controls.iconButton(MaterialDesignD.DELETE_OUTLINE, "Delete the set; its maps stay", () -> {
                            set.deleteFrom(userSettings);
                            sets.remove(set);
                        }))));
        TextField search = SearchFields.create("set-search", "Search by name or tag", () -> {});
        search.textProperty().addListener((property, before, text) -> {
            shown.setPredicate(set -> SearchFields.matches(text, set.name() + " " + String.join(" ", set.tags())));
            list.getSelectionModel().selectFirst();
        });
        list.getSelectionModel().selectFirst();
        Dialog<ButtonType> dialog = dialogs.form("Open a set of maps", new VBox(8, search, list), "Open the set");
        Dialogs.acceptButton(dialog)
                .disableProperty()
                .bind(list.getSelectionModel().selectedItemProperty().isNull());
        SearchFields.leadsTo(search, list);
        Dialogs.answers(list, dialog);
        if (Dialogs.confirmed(dialog)) {
            open(list.getSelectionModel().getSelectedItem());
        }
    }

    private void open(OverlaySet set) {
        if (isOpen(set)) {
            overlays.unloadAll();
            overlays.load(set.overlays());
        } else {
            opening = set;
            lifecycle.open(Path.of(set.base()), false);
        }
    }

    private boolean isOpen(OverlaySet set) {
        return currentMap
                .map()
                .filter(open -> open.folder().equals(Path.of(set.base())))
                .isPresent();
    }
}
