package app.turnstone.ui.controls;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** An editable list, a row for each item. Rows are reused, so an edit does not cost the user their place or focus. */
public final class RowList<T> extends VBox {
    /** Each row is several controls, so a list far longer than any real one is cut short. */
    private static final int MAX_ROWS = 200;

    /** The controls of one row, and how to put an item in them. */
    public record Row<T>(Region node, Consumer<T> show) {}

    /** A row's hold on its item. */
    public final class Slot {
        private final int index;

        private Slot(int index) {
            this.index = index;
        }

        public int index() {
            return index;
        }

        public T get() {
            return items.get(index);
        }

        public void set(T item) {
            change(list -> list.set(index, item));
        }
    }

    private final RefusalLabel notice;
    private final Consumer<List<T>> edit;
    private final Function<Slot, Row<T>> factory;
    private final List<Row<T>> rows = new ArrayList<>();
    private final Label more = Controls.hint("");
    private List<T> items = List.of();
    private boolean ordered = true;
    private IntConsumer remove = index -> change(list -> list.remove(index));

    /** The edit gets the whole new list, and may throw a {@link Refusal}. */
    public RowList(RefusalLabel notice, Consumer<List<T>> edit, Function<Slot, Row<T>> factory) {
        super(4);
        this.notice = notice;
        this.edit = edit;
        this.factory = factory;
        getChildren().add(more);
        Controls.show(more, false);
        Controls.show(this, false);
    }

    /** Without buttons to move rows. */
    public RowList<T> unordered() {
        ordered = false;
        return this;
    }

    /** Removes a row by its index, where the shorter list alone would not say enough. */
    public RowList<T> removingBy(IntConsumer removal) {
        remove = removal;
        return this;
    }

    public void show(List<T> next) {
        items = next;
        int count = Math.min(next.size(), MAX_ROWS);
        while (rows.size() > count) {
            rows.remove(rows.size() - 1);
            getChildren().remove(rows.size());
        }
        while (rows.size() < count) {
            addRow(rows.size());
        }
        for (int i = 0; i < count; i++) {
            rows.get(i).show().accept(next.get(i));
            List<Node> controls = ((HBox) getChildren().get(i)).getChildren();
            if (ordered) {
                controls.get(1).setDisable(i == 0);
                controls.get(2).setDisable(i == next.size() - 1);
            }
        }
        more.setText("and " + (next.size() - count) + " more, which are kept as they are");
        Controls.show(more, next.size() > count);
        Controls.show(this, count > 0);
    }

    public void add(T item) {
        change(list -> list.add(item));
    }

    private void addRow(int index) {
        Row<T> row = factory.apply(new Slot(index));
        HBox line = new HBox(Controls.grow(row.node()));
        line.setAlignment(Pos.CENTER_LEFT);
        if (ordered) {
            line.getChildren()
                    .addAll(
                            button(
                                    "Move up",
                                    "move-up",
                                    MaterialDesignA.ARROW_UP,
                                    () -> change(list -> Collections.swap(list, index, index - 1))),
                            button(
                                    "Move down",
                                    "move-down",
                                    MaterialDesignA.ARROW_DOWN,
                                    () -> change(list -> Collections.swap(list, index, index + 1))));
        }
        line.getChildren().add(button("Remove", "remove", MaterialDesignC.CLOSE, () -> remove.accept(index)));
        rows.add(row);
        getChildren().add(index, line);
    }

    private Button button(String tip, String styleClass, Ikon icon, Runnable action) {
        return Controls.styled(Controls.iconButton(icon, tip, () -> notice.attempt(action)), styleClass);
    }

    private void change(Consumer<List<T>> change) {
        List<T> next = new ArrayList<>(items);
        change.accept(next);
        edit.accept(next);
    }
}
