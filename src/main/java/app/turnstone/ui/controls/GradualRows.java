package app.turnstone.ui.controls;

import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Skin;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.ListViewSkin;
import javafx.scene.control.skin.TableViewSkin;
import javafx.scene.control.skin.VirtualFlow;

/** Makes the first screenful of a table's or a list's cells over several frames, where one frame would hold the window for too long. */
public final class GradualRows<C extends IndexedCell<?>> extends VirtualFlow<C> {
    private static final long NANOS_PER_FRAME = 25_000_000;

    /** In pixels. */
    private static final double STEP = 26;

    /** The height for which there are cells. */
    private double filled = STEP;

    private double wanted;

    private GradualRows() {}

    public static <T> TableView<T> table() {
        return new TableView<>() {
            @Override
            protected Skin<?> createDefaultSkin() {
                return new TableViewSkin<>(this) {
                    @Override
                    protected VirtualFlow<TableRow<T>> createVirtualFlow() {
                        return new GradualRows<>();
                    }
                };
            }
        };
    }

    public static <T> ListView<T> list() {
        return new ListView<>() {
            @Override
            protected Skin<?> createDefaultSkin() {
                return new ListViewSkin<>(this) {
                    @Override
                    protected VirtualFlow<ListCell<T>> createVirtualFlow() {
                        return new GradualRows<>();
                    }
                };
            }
        };
    }

    @Override
    public void resize(double width, double height) {
        wanted = height;
        super.resize(width, Math.min(height, filled));
    }

    @Override
    protected void layoutChildren() {
        long start = System.nanoTime();
        super.layoutChildren();
        while (filled < wanted && getCellCount() > 0) {
            if (System.nanoTime() - start > NANOS_PER_FRAME) {
                Frames.afterNextPulse(this::requestLayout);
                return;
            }
            filled += STEP;
            resize(getWidth(), wanted);
            super.layoutChildren();
        }
    }
}
