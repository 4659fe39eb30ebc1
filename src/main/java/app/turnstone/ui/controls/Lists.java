package app.turnstone.ui.controls;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** Tables and lists in the house style. */
public final class Lists {
    private Lists() {}

    /** A read-only text column. */
    public static <T> TableColumn<T, String> column(String title, double width, Function<T, String> text) {
        TableColumn<T, String> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        return column;
    }

    /** A dense table whose columns share its width. */
    public static <T> TableView<T> table(String whenEmpty, List<TableColumn<T, ?>> columns) {
        TableView<T> table = GradualRows.table();
        table.getColumns().setAll(columns);
        table.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setPlaceholder(Controls.wrapped(whenEmpty, Styles.TEXT_MUTED));
        return table;
    }

    /** Gives a list cells that {@code fill} sets up for each item. */
    public static <T> void cells(ListView<T> list, BiConsumer<ListCell<T>, T> fill) {
        list.setCellFactory(unused -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setText(null);
                setGraphic(null);
                setTooltip(null);
                setPrefWidth(0);
                if (!empty && item != null) {
                    fill.accept(this, item);
                }
            }
        });
    }

    /** A column of a table that only shows; it sorts by the value, not by its text. */
    public static <R, V> TableColumn<R, V> column(
            String title, double width, Function<R, V> value, Function<V, String> format) {
        TableColumn<R, V> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
        column.setCellFactory(ignored -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable V item, boolean empty) {
                super.updateItem(item, empty);
                setText(item == null ? null : format.apply(item));
            }
        });
        return column;
    }
}
