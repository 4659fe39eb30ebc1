package app.turnstone.ui.things.palette;

import app.turnstone.assets.Asset;
import app.turnstone.assets.AssetSource;
import app.turnstone.things.AssetRef;
import app.turnstone.ui.controls.Controls;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The palette's entries as tiles in rows. It keeps its own selection, since a list would select whole rows. */
final class TileGrid {
    private static final int WIDTH = 228;
    private static final int HEIGHT = 56;

    /** What the list's padding and scroll bar take of its width. */
    private static final int MARGIN = 16;

    private final ListView<List<PaletteEntry>> rows = Controls.withId(new ListView<>(), "asset-palette");

    /** By place among the entries, in the order of choosing. */
    private final Set<Integer> chosen = new LinkedHashSet<>();

    private final List<Row> cells = new ArrayList<>();
    private final Function<AssetRef, Optional<TilePictures.Picture>> pictures;
    private final PaletteMemory memory;
    private final Function<PaletteEntry, ContextMenu> menus;
    private final Consumer<List<PaletteEntry>> onChoice;
    private final Consumer<Asset> details;
    private List<PaletteEntry> entries = List.of();
    private int columns = 1;
    private int cursor = -1;

    TileGrid(
            Function<AssetRef, Optional<TilePictures.Picture>> pictures,
            PaletteMemory memory,
            Function<PaletteEntry, ContextMenu> menus,
            Consumer<List<PaletteEntry>> onChoice,
            Consumer<Asset> details) {
        this.details = details;
        this.pictures = pictures;
        this.memory = memory;
        this.menus = menus;
        this.onChoice = onChoice;
        rows.setFixedCellSize(HEIGHT);
        rows.setCellFactory(list -> {
            cells.add(new Row());
            return cells.get(cells.size() - 1);
        });
        rows.widthProperty().addListener((property, before, width) -> {
            int fitting = Math.max(1, (width.intValue() - MARGIN) / WIDTH);
            if (fitting != columns) {
                columns = fitting;
                layOut();
            }
        });
        rows.addEventFilter(KeyEvent.KEY_PRESSED, this::typed);
    }

    ListView<List<PaletteEntry>> node() {
        return rows;
    }

    void show(List<PaletteEntry> found) {
        entries = found;
        chosen.clear();
        cursor = -1;
        layOut();
        rows.scrollTo(0);
    }

    /** Shows the pictures, stars and selection as they are now. */
    void redraw() {
        cells.forEach(Row::redraw);
    }

    void chooseFirst() {
        moveTo(0, false);
    }

    private void layOut() {
        rows.getItems()
                .setAll(IntStream.range(0, (entries.size() + columns - 1) / columns)
                        .mapToObj(row -> entries.subList(row * columns, Math.min(entries.size(), (row + 1) * columns)))
                        .toList());
    }

    private void typed(KeyEvent key) {
        Integer step = Map.of(
                        KeyCode.LEFT,
                        -1,
                        KeyCode.RIGHT,
                        1,
                        KeyCode.UP,
                        -columns,
                        KeyCode.DOWN,
                        columns,
                        KeyCode.ENTER,
                        0)
                .get(key.getCode());
        if (step != null) {
            moveTo(cursor < 0 ? 0 : cursor + step, key.isShiftDown());
            key.consume();
        }
    }

    private void moveTo(int index, boolean adding) {
        if (index >= 0 && index < entries.size()) {
            choose(index, adding, false);
            if (cells.stream()
                    .noneMatch(cell -> cell.isVisible()
                            && cell.getIndex() == index / columns
                            && cell.getLayoutY() >= 0
                            && cell.getLayoutY() + HEIGHT <= rows.getHeight())) {
                rows.scrollTo(index / columns);
            }
        }
    }

    /** As in a list: a range from the last choice, one more or one less, or else this one alone. */
    private void choose(int index, boolean range, boolean toggle) {
        if (range && cursor >= 0) {
            IntStream.rangeClosed(Math.min(cursor, index), Math.max(cursor, index))
                    .forEach(chosen::add);
        } else if (!toggle) {
            chosen.clear();
            chosen.add(index);
        } else if (!chosen.remove(index)) {
            chosen.add(index);
        }
        cursor = index;
        redraw();
        onChoice.accept(chosen.stream().map(entries::get).toList());
    }

    private final class Row extends ListCell<List<PaletteEntry>> {
        private final HBox tiles = new HBox();

        Row() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable List<PaletteEntry> row, boolean empty) {
            super.updateItem(row, empty);
            int count = row == null ? 0 : row.size();
            tiles.getChildren()
                    .remove(
                            Math.min(count, tiles.getChildren().size()),
                            tiles.getChildren().size());
            while (tiles.getChildren().size() < count) {
                int column = tiles.getChildren().size();
                tiles.getChildren().add(new Tile(() -> getIndex() * columns + column));
            }
            setGraphic(tiles);
            redraw();
        }

        void redraw() {
            for (int i = 0; i < tiles.getChildren().size(); i++) {
                ((Tile) tiles.getChildren().get(i)).show(getItem().get(i));
            }
        }
    }

    private final class Tile extends HBox {
        private final Label detail = Controls.label("", "tile-detail");
        private final Label info =
                Controls.styled(new Label("", new FontIcon(MaterialDesignI.INFORMATION_OUTLINE)), "tile-info");
        private final ImageView picture = new ImageView();
        private final FontIcon icon = Controls.styled(new FontIcon(), "tile-icon");
        private final Label star = Controls.styled(new Label("", new FontIcon(MaterialDesignS.STAR)), "tile-star");
        private final Label name = new Label();
        private final Tooltip tip = new Tooltip();

        private final IntSupplier index;

        Tile(IntSupplier index) {
            this.index = index;
            picture.setFitWidth(HEIGHT - 6);
            picture.setFitHeight(HEIGHT - 6);
            name.setMnemonicParsing(false);
            name.setWrapText(true);
            getChildren()
                    .addAll(
                            Controls.rigid(new StackPane(picture, icon)),
                            Controls.styled(Controls.grow(new VBox(name, detail)), "tile-words"),
                            Controls.styled(new VBox(star, info), "tile-words"));
            info.setTooltip(new Tooltip("Show its details"));
            info.setOnMouseClicked(click -> {
                entries.get(index.getAsInt()).asset().map(AssetRef::asset).ifPresent(details);
                click.consume();
            });
            getStyleClass().add("palette-tile");
            setMinSize(WIDTH, HEIGHT);
            setPrefWidth(WIDTH);
            Controls.grow(this).setMaxHeight(HEIGHT);
            Tooltip.install(this, tip);
            star.setOnMouseClicked(click -> {
                memory.toggleFavourite(entries.get(index.getAsInt()));
                redraw();
                click.consume();
            });
            setOnMouseClicked(click -> {
                if (click.getButton() == MouseButton.PRIMARY) {
                    choose(index.getAsInt(), click.isShiftDown(), click.isShortcutDown());
                }
            });
            setOnContextMenuRequested(event -> menus.apply(entries.get(index.getAsInt()))
                    .show(getScene().getWindow(), event.getScreenX(), event.getScreenY()));
        }

        void show(PaletteEntry entry) {
            Optional<TilePictures.Picture> drawn = entry.asset().flatMap(pictures);
            picture.setImage(drawn.map(TilePictures.Picture::image).orElse(null));
            picture.setOpacity(drawn.filter(TilePictures.Picture::real).isPresent() ? 1 : 0.45);
            icon.setIconCode(entry.icon());
            icon.setVisible(drawn.isEmpty());
            name.setText(entry.placeable().label());
            detail.setText(entry.detail());
            Optional<Asset> asset = entry.asset().map(AssetRef::asset);
            info.setVisible(asset.isPresent());
            Controls.mark(
                    detail,
                    "foreign",
                    asset.filter(it -> it.source().kind() != AssetSource.Kind.GAME)
                            .isPresent());
            tip.setText(entry.placeable().label() + "\n" + entry.detail()
                    + (drawn.filter(it -> !it.real()).isPresent() ? ", shown as a stand-in" : ""));
            Controls.mark(this, "chosen", chosen.contains(index.getAsInt()));
            Controls.mark(this, "favourite", memory.isFavourite(entry));
        }
    }
}
