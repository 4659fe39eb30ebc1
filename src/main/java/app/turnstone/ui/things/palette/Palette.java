package app.turnstone.ui.things.palette;

import app.turnstone.edit.placing.Prefab;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.store.find.UserData;
import app.turnstone.things.TableSet;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.things.tools.PlacingTools;
import app.turnstone.ui.viewport.Editing;
import app.turnstone.ui.viewport.Views;
import atlantafx.base.theme.Styles;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.apache.commons.io.function.IORunnable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;

/** The searchable list of what can be placed. Choosing from it takes up the place tool, or the scatter brush for several. */
public final class Palette {
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final Docks docks;
    private final Editing editing;
    private final PlacingTools tools;
    private final Prefabs prefabs;
    private final TextField query = SearchFields.create("palette-search", "Name, id or GUID", this::request);
    private final ComboBox<PaletteEntry.Section> section = Controls.withId(
            new ComboBox<>(FXCollections.observableArrayList(PaletteEntry.Section.values())), "palette-section");
    private final ListView<PaletteEntry> list = Controls.withId(new ListView<>(), "asset-palette");
    private final Latest<List<PaletteEntry>> entries;
    private final VBox node;
    private boolean onShow;
    private boolean stale = true;

    public Palette(
            Tasks tasks,
            Notices notices,
            Dialogs dialogs,
            Docks docks,
            Actions actions,
            UserData userData,
            Views views,
            PlacingTools tools) {
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.docks = docks;
        this.tools = tools;
        editing = views.editing();
        prefabs = new Prefabs(userData.resolve("Prefabs"));
        entries = tasks.latest(found -> list.setItems(FXCollections.observableArrayList(found)));
        section.setMaxWidth(Double.MAX_VALUE);
        section.getSelectionModel().selectFirst();
        section.valueProperty().addListener((property, before, after) -> request());
        list.getStyleClass().add(Styles.DENSE);
        list.setFixedCellSize(24);
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setPlaceholder(Controls.wrapped(
                "Nothing matches. An asset that is not installed can be placed by typing its GUID or id.",
                "hint",
                "placeholder-text"));
        Lists.cells(list, this::fill);
        SearchFields.leadsTo(query, list);
        list.setOnMouseClicked(event -> choose());
        list.setOnKeyReleased(event -> {
            if (event.getCode().isNavigationKey() || event.getCode() == KeyCode.ENTER) {
                choose();
            }
        });
        ObservableValue<Boolean> any = editing.selection().property().map(ids -> !ids.isEmpty());
        Button save = Controls.withId(
                Controls.smallButton(
                        "Save selection as prefab…", MaterialDesignG.GROUP, () -> notices.attempt(this::savePrefab)),
                "save-prefab");
        save.disableProperty().bind(any.map(selected -> !selected));
        node = Controls.styled(new VBox(6, query, section, Controls.grow(list), save), "form-panel", "editor", "panel");
        actions.add(Action.of(ActionId.SAVE_PREFAB, "Save selection as prefab…", this::savePrefab)
                .icon(MaterialDesignG.GROUP)
                .when(any));
        editing.thingsProperty().addListener((property, before, after) -> {
            stale |= before.catalogue() != after.catalogue()
                    || before.level().differs(after.level(), LevelFile.INFO)
                    || Stream.of(SpawnKind.values())
                            .anyMatch(kind ->
                                    !TableSet.of(before.level(), kind).equals(TableSet.of(after.level(), kind)));
            setOnShow(onShow);
        });
    }

    public Node node() {
        return node;
    }

    public void setOnShow(boolean shown) {
        onShow = shown;
        if (shown && stale) {
            request();
        }
    }

    private void request() {
        Things things = editing.things();
        PaletteEntry.Section wanted = section.getValue();
        String text = query.getText();
        stale = false;
        entries.request(() -> PaletteEntry.find(things, prefabs, wanted, text));
    }

    private void choose() {
        tools.choose(list.getSelectionModel().getSelectedItems().stream()
                .map(PaletteEntry::placeable)
                .toList());
    }

    private void fill(ListCell<PaletteEntry> cell, PaletteEntry entry) {
        Label name = Controls.rigid(new Label(entry.placeable().label()));
        name.setMnemonicParsing(false);
        cell.setPrefWidth(0);
        cell.setGraphic(Controls.row(new FontIcon(entry.icon()), name, Controls.label(entry.detail(), "hint")));
        MenuItem delete = new MenuItem("Delete this prefab…");
        delete.setOnAction(event -> deletePrefab(entry.placeable().label()));
        cell.setContextMenu(entry.section() == PaletteEntry.Section.PREFABS ? new ContextMenu(delete) : null);
    }

    private void savePrefab() {
        Things things = editing.things();
        Set<ThingId> ids = editing.selection().ids();
        TextField name = Controls.withId(new TextField(), "prefab-name");
        Dialog<ButtonType> dialog = dialogs.form(
                "Save a prefab",
                new VBox(
                        8,
                        new Label("A name for the " + ThingKind.describe(ids) + ", to find in the palette of any map:"),
                        name),
                "Save");
        Dialogs.acceptButton(dialog).disableProperty().bind(name.textProperty().map(String::isBlank));
        dialog.setOnShown(event -> Platform.runLater(name::requestFocus));
        if (Dialogs.confirmed(dialog)) {
            String typed = name.getText().strip();
            if (!Files.exists(prefabs.file(typed))
                    || dialogs.confirm(
                            "Replace the prefab " + typed + "?", "There is one of that name already.", "Replace")) {
                change("Saving the prefab", () -> prefabs.write(typed, Prefab.of(things, ids)));
            }
        }
    }

    private void deletePrefab(String name) {
        if (dialogs.confirm(
                "Delete the prefab " + name + "?", "What was placed from it stays. This cannot be undone.", "Delete")) {
            change("Deleting the prefab", () -> Files.deleteIfExists(prefabs.file(name)));
        }
    }

    private void change(String title, IORunnable work) {
        tasks.run(
                title,
                progress -> {
                    work.run();
                    return title;
                },
                done -> {
                    query.clear();
                    section.setValue(PaletteEntry.Section.PREFABS);
                    docks.show(Dock.PALETTE);
                    request();
                });
    }
}
