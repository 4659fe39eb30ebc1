package app.turnstone.ui.things.palette;

import app.turnstone.edit.placing.MovingThings;
import app.turnstone.edit.placing.Prefab;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.indexed.TableSet;
import app.turnstone.ui.controls.Controls;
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
import app.turnstone.ui.things.tools.EyedropperTool;
import app.turnstone.ui.things.tools.Placeable;
import app.turnstone.ui.things.tools.PlacingTools;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.TransformOptions;
import app.turnstone.ui.viewport.Views;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.apache.commons.io.function.IORunnable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;

/** The searchable grid of what can be placed. Choosing from it takes up the place tool, or the scatter brush for several. */
public final class Palette {
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final Docks docks;
    private final EditableThings editing;
    private final TransformOptions transformOptions;
    private final PlacingTools tools;
    private final Prefabs prefabs;
    private final TextField query = SearchFields.create("palette-search", "Name, id or GUID", this::request);
    private final ComboBox<PaletteEntry.Section> section = Controls.withId(
            new ComboBox<>(FXCollections.observableArrayList(PaletteEntry.Section.values())), "palette-section");
    private final ComboBox<String> size =
            Controls.withId(Controls.choice(PaletteFilter.SIZES, PaletteFilter.ANY_SIZE, name -> name), "palette-size");
    private final ComboBox<String> source = Controls.withId(
            Controls.choice(List.of(PaletteFilter.ANY_SOURCE), PaletteFilter.ANY_SOURCE, name -> name),
            "palette-source");
    private final PaletteMemory memory;
    private final TileGrid grid;
    private final Latest<List<String>> sources;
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
            UserSettings settings,
            Views views,
            PlacingTools tools) {
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.docks = docks;
        this.tools = tools;
        editing = views.editing();
        transformOptions = views.transformOptions();
        prefabs = new Prefabs(userData.resolve("Prefabs"));
        memory = new PaletteMemory(settings);
        TilePictures pictures = new TilePictures(tasks, this::redraw);
        grid = new TileGrid(asset -> pictures.of(asset, views.models()), memory, this::menu, this::choose);
        entries = tasks.latest(grid::show);
        sources = tasks.latest(found -> {
            String kept = source.getValue();
            if (!found.equals(source.getItems())) {
                source.setItems(FXCollections.observableArrayList(found));
                source.setValue(found.contains(kept) ? kept : PaletteFilter.ANY_SOURCE);
            }
        });
        section.getSelectionModel().selectFirst();
        for (ComboBox<?> filter : List.of(section, size, source)) {
            filter.setMinWidth(0);
            filter.setPrefWidth(0);
            filter.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(filter, Priority.ALWAYS);
            filter.valueProperty().addListener((property, before, after) -> request());
        }
        Label empty = Controls.wrapped("", "hint", "placeholder-text");
        empty.textProperty()
                .bind(
                        section.valueProperty()
                                .map(
                                        shown -> shown == PaletteEntry.Section.FAVOURITES
                                                ? "No favourite matches. The star on a tile makes it one."
                                                : "Nothing matches. An asset that is not installed can be placed by typing its GUID or id."));
        grid.node().setPlaceholder(empty);
        SearchFields.leadsTo(query, grid.node(), grid::chooseFirst);
        views.modelArrivals().addListener((property, before, after) -> {
            if (onShow) {
                redraw();
            }
        });
        Tool eyedropper = new EyedropperTool(views, this::takeUp);
        Runnable sample = () -> {
            views.bringForward();
            views.tool().set(eyedropper);
        };
        Button dropper = Controls.withId(
                Controls.iconButton(eyedropper.icon(), "Eyedropper: pick from the map (I)", sample),
                "palette-eyedropper");
        views.addKeys(key -> {
            boolean used = key.getCode() == KeyCode.I && !key.isShortcutDown() && !key.isAltDown();
            if (used) {
                sample.run();
            }
            return used;
        });
        actions.addKeyHint("3D view and map", "I", "Eyedropper: click a thing to place more like it");
        ObservableValue<Boolean> any = editing.selection().property().map(ids -> !ids.isEmpty());
        Button save = Controls.withId(
                Controls.smallButton(
                        "Save selection as prefab…", MaterialDesignG.GROUP, () -> notices.attempt(this::savePrefab)),
                "save-prefab");
        save.disableProperty().bind(any.map(selected -> !selected));
        node = Controls.styled(
                new VBox(
                        6,
                        Controls.row(Controls.grow(query), dropper),
                        section,
                        Controls.row(size, source),
                        Controls.grow(grid.node()),
                        save),
                "form-panel",
                "editor",
                "panel");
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
        PaletteFilter filter = new PaletteFilter(
                size.getValue(), Objects.requireNonNullElse(source.getValue(), PaletteFilter.ANY_SOURCE));
        Optional<List<String>> listed = memory.keysOf(wanted);
        sources.request(List.of(things.catalogue()), () -> PaletteFilter.sources(things.catalogue()));
        entries.request(() -> {
            Stream<PaletteEntry> found =
                    PaletteEntry.find(things, prefabs, wanted, text).stream().filter(filter::admits);
            return listed.map(keys -> found.filter(entry -> keys.contains(entry.key()))
                            .sorted(Comparator.comparingInt(entry -> keys.indexOf(entry.key()))))
                    .orElse(found)
                    .toList();
        });
    }

    private void redraw() {
        grid.redraw();
    }

    private void choose(List<PaletteEntry> chosen) {
        memory.noteChosen(chosen.stream().map(PaletteEntry::key));
        tools.choose(chosen.stream().map(PaletteEntry::placeable).toList());
    }

    private void takeUp(Thing sample) {
        memory.noteChosen(sample.asset().map(PaletteEntry::key).stream());
        tools.choose(List.of(new Placeable.Single(sample.label(), things -> sample)));
    }

    private ContextMenu menu(PaletteEntry entry) {
        MenuItem star = new MenuItem(memory.isFavourite(entry) ? "Remove from favourites" : "Add to favourites");
        star.setOnAction(event -> {
            memory.toggleFavourite(entry);
            redraw();
        });
        MenuItem delete = new MenuItem("Delete this prefab…");
        delete.setOnAction(event -> deletePrefab(entry.placeable().label()));
        return entry.section() == PaletteEntry.Section.PREFABS ? new ContextMenu(star, delete) : new ContextMenu(star);
    }

    private void savePrefab() {
        MovingThings movingThings = transformOptions.movingThings();
        Set<ThingId> ids = movingThings.ids();
        CheckBox ground = Controls.withId(new CheckBox("With the ground and paint under it"), "prefab-ground");
        TextField name = Controls.withId(new TextField(), "prefab-name");
        Dialog<ButtonType> dialog = dialogs.form(
                "Save a prefab",
                new VBox(
                        8,
                        new Label("A name for the " + ThingKind.describe(ids) + ", to find in the palette of any map:"),
                        name,
                        ground),
                "Save");
        Dialogs.acceptButton(dialog).disableProperty().bind(name.textProperty().map(String::isBlank));

        if (Dialogs.confirmed(dialog)) {
            String typed = name.getText().strip();
            if (!Files.exists(prefabs.file(typed))
                    || dialogs.confirm(
                            "Replace the prefab " + typed + "?", "There is one of that name already.", "Replace")) {
                boolean withGround = ground.isSelected();
                transformOptions.compute(
                        "Saving the prefab",
                        movingThings,
                        site -> withGround ? Prefab.withGround(site, movingThings) : Prefab.of(site, movingThings),
                        prefab -> change("Saving the prefab", typed, () -> prefabs.write(typed, prefab)));
            }
        }
    }

    private void deletePrefab(String name) {
        if (dialogs.confirm(
                "Delete the prefab " + name + "?", "What was placed from it stays. This cannot be undone.", "Delete")) {
            change("Deleting the prefab", "", () -> Files.deleteIfExists(prefabs.file(name)));
        }
    }

    /** Changes the stored prefabs, and then searches the whole palette for {@code wanted}. */
    private void change(String title, String wanted, IORunnable work) {
        tasks.run(
                title,
                progress -> {
                    work.run();
                    return title;
                },
                done -> {
                    query.setText(wanted);
                    size.setValue(PaletteFilter.ANY_SIZE);
                    source.setValue(PaletteFilter.ANY_SOURCE);
                    section.setValue(PaletteEntry.Section.ALL);
                    docks.show(Dock.PALETTE);
                    request();
                });
    }
}
