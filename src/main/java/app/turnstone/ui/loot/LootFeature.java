package app.turnstone.ui.loot;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Lazy;
import app.turnstone.config.Difficulty;
import app.turnstone.loot.LootSearch;
import app.turnstone.loot.Spawnable;
import app.turnstone.operation.report.LootReport;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.FindingList;
import app.turnstone.ui.form.HostChoice;
import app.turnstone.ui.form.PanelSlot;
import app.turnstone.ui.loadouts.TableDetail;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.spawns.TableBrowser;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.ui.viewport.Views;
import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Adds the Loot tab, and items and the map's own spawn tables to the Ctrl+K search. */
public final class LootFeature {
    private LootFeature() {}

    public static void install(Shell shell, Views views, HostChoice hosts) {
        GameData game = shell.game();
        Docks docks = shell.docks();
        Lazy<LootModel> model = new Lazy<>(() -> new LootModel(shell.currentMap(), game, shell.tasks(), hosts));
        Lazy<LootList> list = new Lazy<>(() -> new LootList(shell.tasks(), model.get()));
        docks.add(Dock.ITEMS, () -> itemsPage(shell, views, hosts, model.get(), list.get()));
        PanelSlot<TableBrowser> tables = new PanelSlot<>(
                shell.currentMap(),
                game,
                docks,
                Dock.TABLES,
                () -> new TableBrowser(
                        shell.edits(), game, shell.tasks(), shell.notices(), shell.dialogs(), shell.pickers(), views));
        shell.pickers().setTableOpener(asset -> tables.show().reveal(asset));
        shell.pickers().setLevelTableOpener((kind, index) -> tables.show().reveal(kind, index));
        shell.actions()
                .addSearcher((level, matches) -> search(
                        game.catalogue(),
                        matches,
                        asset -> {
                            docks.show(Dock.ITEMS);
                            list.get().reveal(asset);
                        },
                        shell.pickers()::openTable));
    }

    private static Node itemsPage(Shell shell, Views views, HostChoice hosts, LootModel model, LootList list) {
        GameData game = shell.game();
        TableDetail table = new TableDetail(
                shell.currentMap()::level,
                shell.edits(),
                game,
                shell.tasks(),
                shell.pickers(),
                "Click one of the tables that lead to a thing.");
        Tab mapPage = new Tab("Where");
        Tab tablePage = new Tab("Table", table.node());
        TabPane pages = Controls.styled(new TabPane(mapPage, tablePage), Styles.DENSE, "pages");
        pages.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        ObservableValue<Boolean> showsMap = model.onShow.and(mapPage.selectedProperty());
        LootHeat heat = new LootHeat(shell.tasks(), model, showsMap, views::repaint);
        views.addPainter(heat);
        mapPage.setContent(new BorderPane(
                views.host(new SimpleObjectProperty<>(ViewMode.MAP), showsMap), null, null, heat.legend(), null));
        Stream.of(shell.currentMap().levelProperty(), game.catalogueProperty(), model.onShow)
                .forEach(input -> input.addListener((property, before, after) -> {
                    if (model.onShow.get()) {
                        table.refresh();
                    }
                }));
        shell.currentMap().beforeSwitch(table::forgetChoice);
        // Beside the thing, so that its figures can be watched while a chance is changed.
        ThingPane thing = new ThingPane(
                shell.tasks(),
                model,
                asset -> {
                    pages.getSelectionModel().select(tablePage);
                    table.select(asset);
                },
                own -> shell.pickers().openTable(own.kind(), own.index()));
        SplitPane split = new SplitPane(Controls.scrolling(thing.node()), pages);
        split.setDividerPositions(0.48);
        BorderPane root = Controls.styled(new BorderPane(), "form-panel");
        root.setLeft(Controls.styled(
                new VBox(choices(model, hosts), Controls.grow(list.node()), Controls.row(csvButton(shell, model))),
                "loot-side"));
        root.setCenter(new BorderPane(split, hostEffects(shell.currentMap(), model, hosts), null, null, null));
        model.onShow.bind(shell.docks().onShow(Dock.ITEMS));
        return root;
    }

    private static Node choices(LootModel model, HostChoice hosts) {
        ComboBox<Difficulty> difficulty = Controls.withId(
                Controls.choice(List.of(Difficulty.values()), model.difficulty.get(), Difficulty::label),
                "loot-difficulty");
        difficulty.valueProperty().bindBidirectional(model.difficulty);
        return Controls.row(Controls.rigid(difficulty), Controls.grow(hosts.menu("loot-host")));
    }

    private static Node hostEffects(CurrentMap currentMap, LootModel model, HostChoice hosts) {
        FindingList effects = new FindingList("loot-host-effects");
        model.stocks.addListener((property, before, after) -> effects.show(
                "What " + hosts.get().label() + " makes of the map's settings",
                false,
                hosts.effects(currentMap.config(), List.of(Difficulty.values())),
                text -> new FindingList.Finding(text, List.of())));
        return effects.node();
    }

    private static Button csvButton(Shell shell, LootModel model) {
        return Controls.smallButton(
                "Export as CSV…",
                MaterialDesignE.EXPORT,
                () -> Optional.ofNullable(model.stocks.get())
                        .ifPresent(stocks -> shell.dialogs()
                                .chooseNewFile(
                                        "Export the loot", shell.currentMap().name() + " loot.csv", "CSV", "*.csv")
                                .ifPresent(file -> shell.exports()
                                        .write(
                                                file,
                                                progress -> Bytes.utf8(new LootReport(
                                                                Stream.of(Difficulty.values())
                                                                        .map(stocks::now)
                                                                        .toList(),
                                                                Optional.empty())
                                                        .csv())))));
    }

    /** By name first, then by type, then by description. */
    private static Stream<Actions.Found> search(
            Catalogue catalogue, Predicate<String> matches, Consumer<Asset> showThing, Consumer<Asset> showTable) {
        List<Asset> things = catalogue.assets().stream()
                .filter(asset -> Spawnable.is(asset, catalogue) && catalogue.reachesPlayers(asset))
                .sorted(Comparator.comparing(asset -> !catalogue.isInOpenMap(asset)))
                .toList();
        Stream<Function<Asset, String>> texts = Stream.of(
                Asset::label, asset -> asset.label() + " " + asset.type(), asset -> LootSearch.text(asset, catalogue));
        return Stream.concat(
                texts.flatMap(text -> things.stream().filter(asset -> matches.test(text.apply(asset))))
                        .distinct()
                        .limit(30)
                        .map(asset -> new Actions.Found(
                                asset.label(), "Loot: " + asset.type(), () -> showThing.accept(asset))),
                catalogue.spawnTables().all().stream()
                        .filter(table -> catalogue.isInOpenMap(table) && matches.test(table.label() + " spawn table"))
                        .map(table -> new Actions.Found(
                                table.label().replace('_', ' '), "Spawn table", () -> showTable.accept(table))));
    }
}
