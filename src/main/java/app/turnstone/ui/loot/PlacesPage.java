package app.turnstone.ui.loot;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.level.Level;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.LootChoice;
import app.turnstone.loot.LootKind;
import app.turnstone.loot.Rolls;
import app.turnstone.loot.Stock;
import app.turnstone.loot.balance.PlaceFigures;
import app.turnstone.operation.report.PlacesReport;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.MapAssets;
import app.turnstone.store.StoredMap;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.shell.Tasks;
import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The named places against the kinds of loot, and below them another map's for comparison. */
final class PlacesPage {
    private record Line(PlaceFigures map, PlaceFigures.Row place) {}

    private record Other(String name, Level level, Catalogue catalogue) {}

    private final LootModel model;
    private final Tasks tasks;
    private final TableView<Line> own = table("places");
    private final TableView<Line> beside = table("places-beside");
    private final Button balance = Controls.withId(
            Controls.styled(
                    Controls.smallButton("Balance…", MaterialDesignS.SCALE_BALANCE, this::balance), Styles.ACCENT),
            "places-balance");
    private final Button compare =
            Controls.smallButton("places-compare", "Compare with…", MaterialDesignC.COMPARE_VERTICAL);
    private final SplitPane split = Controls.grow(new SplitPane(own));
    private final BiConsumer<LootChoice, Optional<String>> openBalance;
    private final Latest<List<PlaceFigures>> work;
    private final VBox node;
    private Optional<Other> other = Optional.empty();

    PlacesPage(
            LootModel model,
            Tasks tasks,
            GameData game,
            Pickers pickers,
            Node choices,
            BiConsumer<LootChoice, Optional<String>> openBalance) {
        this.model = model;
        this.tasks = tasks;
        this.openBalance = openBalance;
        work = tasks.latest(this::show);
        split.setOrientation(Orientation.VERTICAL);
        own.getSelectionModel().setCellSelectionEnabled(true);
        own.getSelectionModel().getSelectedCells().addListener((InvalidationListener) cells -> describeCell());
        own.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                balance();
            }
        });
        pickers.attachMaps(compare, "Which map?", "No other map", folder -> compareWith(folder, game.catalogue()));
        Stream.of(model.stocks, model.difficulty)
                .forEach(input -> input.addListener((property, before, after) -> update()));
        node = Controls.styled(
                new VBox(
                        Controls.styled(
                                Controls.row(
                                        Controls.rigid(new HBox(choices)),
                                        Controls.rigid(compare),
                                        Controls.spacer(),
                                        Controls.rigid(balance)),
                                "tools"),
                        split,
                        Controls.styled(
                                Controls.hint(
                                        "Expected at the start, within 250 m of the nearest name. A town has "
                                                + PlaceFigures.TOWN
                                                + " item points or more; ▲ is twice the median town or more, ▼ half or less. Double-click a figure to change it."),
                                "tools")),
                "form-panel");
        describeCell();
        update();
    }

    Node node() {
        return node;
    }

    private void compareWith(Optional<Path> folder, Catalogue installed) {
        tasks.run(
                "Reading the other map",
                progress -> {
                    if (folder.isEmpty()) {
                        return Optional.<Other>empty();
                    }
                    StoredMap map = LevelLoader.load(folder.get(), file -> true, progress);
                    return Optional.of(
                            new Other(map.name(), map.level(), MapAssets.overlay(installed, map.name(), map.level())));
                },
                loaded -> {
                    other = loaded;
                    update();
                });
    }

    private void update() {
        Optional<Stock> stock =
                Optional.ofNullable(model.stocks.get()).map(stocks -> stocks.now(model.difficulty.get()));
        Optional<Other> second = other;
        work.request(() -> stock.stream()
                .flatMap(first -> Stream.concat(
                        Stream.of(first),
                        second.stream()
                                .map(map -> new Stock(
                                        new HostedMap(
                                                map.name,
                                                map.level,
                                                map.catalogue,
                                                first.map().difficulty(),
                                                first.map().host()),
                                        new Rolls(map.catalogue)))))
                .map(PlaceFigures::of)
                .toList());
    }

    private void show(List<PlaceFigures> maps) {
        Optional<String> place =
                Optional.ofNullable(own.getSelectionModel().getSelectedItem()).map(line -> line.place.name());
        Optional<TableColumn<Line, ?>> column = selectedColumn();
        fill(own, maps.stream().limit(1).toList());
        fill(beside, maps.stream().skip(1).toList());
        IntStream.range(0, own.getItems().size())
                .filter(row ->
                        place.equals(Optional.of(own.getItems().get(row).place.name())))
                .forEach(row -> column.ifPresent(same -> own.getSelectionModel().select(row, same)));
        if (split.getItems().size() != Math.max(1, maps.size())) {
            split.getItems().setAll(maps.size() > 1 ? List.of(own, beside) : List.of(own));
        }
    }

    private static void fill(TableView<Line> table, List<PlaceFigures> map) {
        table.getColumns().get(0).setText(map.isEmpty() ? "Place" : map.get(0).map());
        table.getItems()
                .setAll(map.stream()
                        .flatMap(figures -> Stream.concat(
                                        Stream.of(figures.whole(), figures.median()), figures.places().stream())
                                .map(place -> new Line(figures, place)))
                        .toList());
        table.sort();
    }

    private Optional<TableColumn<Line, ?>> selectedColumn() {
        return own.getSelectionModel().getSelectedCells().stream()
                .filter(cell -> cell.getColumn() >= 0)
                .findFirst()
                .map(cell -> own.getColumns().get(cell.getColumn()));
    }

    private Optional<LootKind> selectedKind() {
        return selectedColumn().map(TableColumn::getUserData).map(LootKind.class::cast);
    }

    /** Empty for the rows that sum up. */
    private Optional<String> selectedPlace() {
        // The selected item lags behind the selected cells.
        return own.getSelectionModel().getSelectedCells().stream()
                .filter(cell ->
                        cell.getRow() >= 0 && cell.getRow() < own.getItems().size())
                .findFirst()
                .map(cell -> own.getItems().get(cell.getRow()))
                .filter(line -> line.map.places().contains(line.place))
                .map(line -> line.place.name());
    }

    private void describeCell() {
        balance.setDisable(selectedKind().isEmpty());
        balance.setText(selectedKind()
                .map(kind -> "Balance " + kind.label().toLowerCase(Locale.ROOT)
                        + selectedPlace().map(place -> " in " + place).orElse("") + "…")
                .orElse("Choose a figure to balance"));
    }

    private void balance() {
        Optional.ofNullable(model.stocks.get())
                .ifPresent(stocks -> selectedKind()
                        .ifPresent(kind -> openBalance.accept(
                                kind.things(stocks.now(Difficulty.NORMAL).map().catalogue()), selectedPlace())));
    }

    private static TableView<Line> table(String id) {
        List<TableColumn<Line, ?>> columns = new ArrayList<>();
        columns.add(Lists.column("Place", 170, line -> line.place.name()));
        columns.add(figures("Items", line -> line.place.items(), line -> PlacesReport.figure(line.place.items())));
        columns.add(figures(
                "Share", line -> line.place.items(), line -> Words.format("%.0f%%", 100 * line.map.share(line.place))));
        for (LootKind kind : LootKind.values()) {
            TableColumn<Line, Line> column = figures(
                    kind.label(), line -> line.place.of(kind), line -> PlacesReport.cell(line.map, line.place, kind));
            column.setUserData(kind);
            columns.add(column);
        }
        columns.add(
                figures("Zombies", line -> line.place.zombies(), line -> PlacesReport.figure(line.place.zombies())));
        columns.add(figures("From spawn", line -> line.place.distance(), line -> PlacesReport.distance(line.place)));
        TableView<Line> table =
                Controls.styled(Controls.withId(Lists.table("Counting the loot…", columns), id), "places");
        table.setRowFactory(unused -> new TableRow<>() {
            @Override
            protected void updateItem(@Nullable Line line, boolean empty) {
                super.updateItem(line, empty);
                Controls.mark(
                        this, "summary", line != null && !line.map.places().contains(line.place));
                Controls.mark(
                        this, "minor", line != null && line.map.places().contains(line.place) && !line.place.isTown());
            }
        });
        return table;
    }

    private static TableColumn<Line, Line> figures(
            String title, ToDoubleFunction<Line> value, Function<Line, String> text) {
        TableColumn<Line, Line> column = Lists.column(title, Math.max(66, 9 * title.length() + 16), line -> line, text);
        column.setComparator(Comparator.comparingDouble(value));
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Line line, boolean empty) {
                super.updateItem(line, empty);
                String figure = line == null ? "" : text.apply(line);
                setText(figure);
                Controls.mark(this, "rich", figure.endsWith("▲"));
                Controls.mark(this, "poor", figure.endsWith("▼"));
            }
        });
        column.getStyleClass().add("figure");
        return column;
    }
}
