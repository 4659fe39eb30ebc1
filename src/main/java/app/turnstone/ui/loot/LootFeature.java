package app.turnstone.ui.loot;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Lazy;
import app.turnstone.config.Difficulty;
import app.turnstone.level.Level;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.LootChoice;
import app.turnstone.loot.LootSearch;
import app.turnstone.loot.Spawnable;
import app.turnstone.operation.MapState;
import app.turnstone.operation.report.LootReport;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.FindingList;
import app.turnstone.ui.form.Banner;
import app.turnstone.ui.form.HostChoice;
import app.turnstone.ui.form.PanelSlot;
import app.turnstone.ui.loadouts.TableDetail;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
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
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Adds the Loot tab, and items and the map's own spawn tables to the Ctrl+K search. */
public final class LootFeature {
    private LootFeature() {}

    public static void install(Shell shell, Views views, HostChoice hosts) {
        GameData game = shell.game();
        Docks docks = shell.docks();
        Lazy<LootModel> model = new Lazy<>(() -> {
            LootModel made = new LootModel(shell.currentMap(), game, shell.tasks(), hosts);
            made.onShow.bind(docks.onShow(Dock.ITEMS).or(docks.onShow(Dock.PLACES)));
            return made;
        });
        Lazy<LootList> list = new Lazy<>(() -> new LootList(shell.tasks(), model.get()));
        docks.add(Dock.ITEMS, () -> itemsPage(shell, views, hosts, model.get(), list.get()));
        docks.add(
                Dock.PLACES,
                () -> Banner.overPage(
                        game,
                        "its spawn tables count as empty, and no item has a kind",
                        new PlacesPage(
                                        model.get(),
                                        shell.tasks(),
                                        game,
                                        shell.pickers(),
                                        choices(model.get(), hosts, "places"),
                                        (choice, place) -> balance(shell, model.get(), choice, place))
                                .node()));
        SheetDialogs sheets = new SheetDialogs(
                shell.currentMap(),
                game,
                shell.tasks(),
                shell.dialogs(),
                shell.notices(),
                shell.edits(),
                shell.exports());
        ObservableValue<Boolean> open = shell.currentMap().hasMap();
        shell.actions()
                .add(Action.of(ActionId.BALANCE_LOOT, "Balance loot by place", () -> docks.show(Dock.PLACES))
                        .icon(MaterialDesignS.SCALE_BALANCE)
                        .when(open));
        shell.actions()
                .add(Action.of(ActionId.EXPORT_TABLES, "Export tables to a spreadsheet…", sheets::export)
                        .icon(MaterialDesignT.TABLE_ARROW_RIGHT)
                        .when(open));
        shell.actions()
                .add(Action.of(ActionId.IMPORT_TABLES, "Import tables from a spreadsheet…", sheets::chooseAndImport)
                        .icon(MaterialDesignT.TABLE_ARROW_LEFT)
                        .when(open));
        PanelSlot<TableBrowser> tables = new PanelSlot<>(
                shell.currentMap(),
                game,
                docks,
                Dock.TABLES,
                () -> new TableBrowser(
                        shell.edits(),
                        game,
                        shell.tasks(),
                        shell.notices(),
                        shell.dialogs(),
                        shell.pickers(),
                        views,
                        sheetButtons(shell.actions())));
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
        ObservableValue<Boolean> showsMap = shell.docks().onShow(Dock.ITEMS).and(mapPage.selectedProperty());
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
                own -> shell.pickers().openTable(own.kind(), own.index()),
                shell.pickers()::open,
                () -> model.choice.get().ifPresent(choice -> balance(shell, model, choice, Optional.empty())));
        SplitPane split = new SplitPane(Controls.scrolling(thing.node()), pages);
        split.setDividerPositions(0.48);
        BorderPane root = Controls.styled(new BorderPane(), "form-panel");
        root.setLeft(Controls.styled(
                new VBox(
                        choices(model, hosts, "loot"),
                        Controls.grow(list.node()),
                        Controls.row(csvButton(shell, model))),
                "loot-side"));
        root.setCenter(new BorderPane(split, hostEffects(shell.currentMap(), model, hosts), null, null, null));

        return root;
    }

    private static void balance(Shell shell, LootModel model, LootChoice choice, Optional<String> place) {
        shell.notices().attempt(() -> {
            Level level = shell.currentMap().committed();
            Catalogue catalogue = shell.game().catalogueFor(level);
            MapState state = new MapState(shell.currentMap().map().orElseThrow().stored(), level, () -> catalogue);
            new BalanceDialog(
                            shell.tasks(),
                            state,
                            new HostedMap(
                                    shell.currentMap().name(), level, catalogue, model.difficulty.get(), model.host()),
                            choice)
                    .open(shell.dialogs(), shell.pickers(), shell.edits(), place);
        });
    }

    private static Node sheetButtons(Actions actions) {
        return Controls.row(
                Controls.label("Spreadsheet", Styles.TEXT_MUTED),
                Controls.spacer(),
                Controls.withId(
                        Controls.smallButton(
                                "Export…",
                                MaterialDesignT.TABLE_ARROW_RIGHT,
                                () -> actions.perform(ActionId.EXPORT_TABLES)),
                        "tables-export"),
                Controls.withId(
                        Controls.smallButton(
                                "Read back…",
                                MaterialDesignT.TABLE_ARROW_LEFT,
                                () -> actions.perform(ActionId.IMPORT_TABLES)),
                        "tables-import"));
    }

    private static Node choices(LootModel model, HostChoice hosts, String id) {
        ComboBox<Difficulty> difficulty = Controls.withId(
                Controls.choice(List.of(Difficulty.values()), model.difficulty.get(), Difficulty::label),
                id + "-difficulty");
        difficulty.valueProperty().bindBidirectional(model.difficulty);
        return Controls.row(Controls.rigid(difficulty), Controls.grow(hosts.menu(id + "-host")));
    }

    private static Node hostEffects(CurrentMap currentMap, LootModel model, HostChoice hosts) {
        FindingList effects = new FindingList("loot-host-effects");
        Runnable update = () -> effects.show(
                "What " + hosts.get().label() + " makes of the map's settings",
                false,
                hosts.effects(currentMap.config(), List.of(Difficulty.values())),
                text -> new FindingList.Finding(text, List.of()));
        model.stocks.addListener((property, before, after) -> update.run());
        update.run();
        return effects.node();
    }

    private static Button csvButton(Shell shell, LootModel model) {
        return Controls.smallButton(
                "Export these figures…",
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

    /** By name first, then by type, then by description. Shorter names lead, so that a gun comes before its parts. */
    private static Stream<Actions.Found> search(
            Catalogue catalogue, Predicate<String> matches, Consumer<Asset> showThing, Consumer<Asset> showTable) {
        List<Asset> things = catalogue.assets().stream()
                .filter(asset -> Spawnable.is(asset, catalogue) && catalogue.reachesPlayers(asset))
                .sorted(Comparator.comparing((Asset asset) -> !catalogue.isInOpenMap(asset))
                        .thenComparingInt(asset -> asset.name().length()))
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
