package app.turnstone.ui.things.palette;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.edit.placing.MovingThings;
import app.turnstone.edit.placing.Prefab;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.indexed.TableSet;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.things.tools.Placeable;
import app.turnstone.ui.things.tools.PlacingTools;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.TransformOptions;
import app.turnstone.ui.viewport.Views;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.apache.commons.io.function.IORunnable;

/** The searchable list of what can be placed, and of every other asset. Choosing from it takes up the place tool, or the scatter brush for several. */
final class Palette {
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
    private final Latest<List<String>> categories;
    private final Latest<List<PaletteEntry>> entries;
    private final VBox node;
    private final Consumer<Asset> details;
    private final AssetFindings findings = new AssetFindings();
    private final ComboBox<String> category = Controls.withId(
            Controls.choice(List.of(PaletteFilter.ANY_CATEGORY), PaletteFilter.ANY_CATEGORY, name -> name),
            "palette-category");
    private boolean stale = true;

    Palette(
            Tasks tasks,
            Dialogs dialogs,
            Docks docks,
            Consumer<Asset> details,
            UserData userData,
            UserSettings settings,
            Views views,
            PlacingTools tools) {
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.docks = docks;
        this.tools = tools;
        this.details = details;
        editing = views.editing();
        transformOptions = views.transformOptions();
        prefabs = new Prefabs(userData.resolve("Prefabs"));
        memory = new PaletteMemory(settings);
        TilePictures pictures = new TilePictures(tasks, this::redraw);
        grid = new TileGrid(asset -> pictures.of(asset, views.models()), memory, this::menu, this::choose, details);
        entries = tasks.latest(grid::show);
        sources = tasks.latest(found -> offer(source, found));
        categories = tasks.latest(found -> offer(category, found));
        category.setVisibleRowCount(16);
        section.getSelectionModel().selectFirst();
        for (ComboBox<?> filter : List.of(section, category, size, source)) {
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
            if (docks.onShow(Dock.PALETTE).get()) {
                redraw();
            }
        });
        node = Controls.styled(
                new VBox(
                        6,
                        query,
                        Controls.row(section, category),
                        Controls.row(size, source),
                        findings.node(),
                        Controls.grow(grid.node())),
                "form-panel",
                "editor",
                "panel");
        docks.onShow(Dock.PALETTE).addListener((property, was, shown) -> catchUp());
        editing.thingsProperty().addListener((property, before, after) -> {
            stale |= before.catalogue() != after.catalogue()
                    || before.level().differs(after.level(), LevelFile.INFO)
                    || Stream.of(SpawnKind.values())
                            .anyMatch(kind ->
                                    !TableSet.of(before.level(), kind).equals(TableSet.of(after.level(), kind)));
            catchUp();
        });
    }

    Node node() {
        return node;
    }

    /** The first choice is the one that leaves everything in. */
    private static void offer(ComboBox<String> box, List<String> choices) {
        String kept = box.getValue();
        if (!choices.equals(box.getItems())) {
            box.setItems(FXCollections.observableArrayList(choices));
            box.setValue(choices.contains(kept) ? kept : choices.get(0));
        }
    }

    private void catchUp() {
        if (docks.onShow(Dock.PALETTE).get() && stale) {
            request();
        }
    }

    private void request() {
        Things things = editing.things();
        PaletteEntry.Section wanted = section.getValue();
        String text = query.getText();
        stale = false;
        PaletteFilter filter = new PaletteFilter(
                size.getValue(),
                Objects.requireNonNullElse(category.getValue(), PaletteFilter.ANY_CATEGORY),
                Objects.requireNonNullElse(source.getValue(), PaletteFilter.ANY_SOURCE));
        Optional<List<String>> listed = memory.keysOf(wanted);
        sources.request(List.of(things.catalogue()), () -> PaletteFilter.sources(things.catalogue()));
        categories.request(List.of(things.catalogue()), () -> PaletteFilter.categories(things.catalogue()));
        findings.show(
                wanted == PaletteEntry.Section.OTHERS ? things.catalogue() : Catalogue.EMPTY,
                wanted == PaletteEntry.Section.OTHERS ? things.level().config().requiredWorkshopIds() : List.of());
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
        Optional<Asset> last =
                chosen.stream().reduce((a, b) -> b).flatMap(PaletteEntry::asset).map(AssetRef::asset);
        boolean placeable = chosen.stream().noneMatch(entry -> entry.section() == PaletteEntry.Section.OTHERS);
        boolean showsDetails = !placeable || docks.onShow(Dock.ASSET).get();
        if (placeable) {
            memory.noteChosen(chosen.stream().map(PaletteEntry::key));
            tools.choose(chosen.stream().map(PaletteEntry::placeable).toList());
        }
        last.filter(asset -> showsDetails).ifPresent(details);
    }

    void takeUp(Thing sample) {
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

    void savePrefab() {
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
                    category.setValue(PaletteFilter.ANY_CATEGORY);
                    source.setValue(PaletteFilter.ANY_SOURCE);
                    section.setValue(PaletteEntry.Section.ALL);
                    docks.show(Dock.PALETTE);
                    request();
                });
    }
}
