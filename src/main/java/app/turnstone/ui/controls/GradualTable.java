package app.turnstone.ui.controls;

import javafx.scene.control.Skin;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.TableViewSkin;
import javafx.scene.control.skin.VirtualFlow;

/** A table that makes its first screenful of cells over several frames, where one frame would hold the window for too long. */
public final class GradualTable<T> extends TableView<T> {
    private static final long NANOS_PER_FRAME = 25_000_000;

    /** In pixels. */
    private static final double STEP = 26;

    @Override
    protected Skin<?> createDefaultSkin() {
        return new TableViewSkin<>(this) {
            @Override
            protected VirtualFlow<TableRow<T>> createVirtualFlow() {
                return new GrowingFlow<>();
            }
        };
    }

    private static final class GrowingFlow<T> extends VirtualFlow<TableRow<T>> {
        /** The height for which there are cells. */
        private double filled = STEP;

        private double wanted;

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
}
