package app.turnstone.ui.viewport.scene;

import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableDoubleValue;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/**
 * What the two views are built on: a pane with a canvas over it, which draws only when asked to and only while it is
 * on show, so that an idle window costs nothing.
 */
public abstract class ViewPane extends Pane implements Viewport {
    protected final DrawnLevel drawnLevel;
    protected final ObservableValue<Layers> layers;
    protected final Canvas canvas = new Canvas();

    private final Painter painter;
    private boolean onShow;
    private boolean wanted;
    private boolean skipsFrame;
    private long lastFrame;
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            if (skipsFrame) {
                skipsFrame = false;
                return;
            }
            // Only now, after a pulse that wanted nothing. A stopped timer misses the pulse in which another starts it,
            // so whatever moves the camera from a timer would be drawn in every second pulse alone.
            if (!wanted || !onShow) {
                stop();
                lastFrame = 0;
                return;
            }
            wanted = false;
            double seconds = lastFrame == 0 ? 1 / 60.0 : Math.min(0.25, (now - lastFrame) / 1e9);
            lastFrame = now;
            draw(seconds);
        }
    };

    protected ViewPane(DrawnLevel drawnLevel, ObservableValue<Layers> layers, Painter painter) {
        this.drawnLevel = drawnLevel;
        this.layers = layers;
        this.painter = painter;
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        canvas.widthProperty().bind(widthProperty());
        canvas.heightProperty().bind(heightProperty());
        canvas.setManaged(false);
        canvas.setMouseTransparent(true);
        setMinSize(0, 0);
        setPickOnBounds(true);
        setFocusTraversable(true);
        layoutBoundsProperty().addListener((property, before, after) -> repaint());
        layers.addListener((property, before, after) -> repaint());
    }

    /** Moves on by so many seconds and brings the level's picture up to date. Says whether another frame is needed. */
    protected abstract boolean advance(double seconds);

    /** Shows the whole level, once one is ready. */
    public abstract void reset();

    /** Whether keys and the left button are moving the camera just now, and so are not for the tools. */
    public abstract boolean isSteering();

    /** Adds the ghost of another level, and gives back what removes it. */
    public abstract Runnable addSeeThrough(
            DrawnLevel other, ObservableValue<Vec3> offset, ObservableDoubleValue opacity);

    /** Whether it has drawn everything that there is to draw. */
    public boolean isSettled() {
        return !drawnLevel.preparing().get() && !(wanted && onShow);
    }

    public final void setOnShow(boolean shown) {
        onShow = shown;
        repaint();
    }

    /** Leaves the next frame to the panels, which fill at the same moment when a map has opened. */
    public void skipFrame() {
        skipsFrame = true;
    }

    public final void repaint() {
        wanted = true;
        if (onShow) {
            timer.start();
        }
    }

    private void draw(double seconds) {
        if (getWidth() > 0 && getHeight() > 0) {
            GraphicsContext graphics = canvas.getGraphicsContext2D();
            graphics.clearRect(0, 0, getWidth(), getHeight());
            boolean more = advance(seconds);
            wanted |= more;
            if (canvas.isVisible()) {
                painter.paint(new WorldCanvas(graphics, this, drawnLevel.level().ground()));
            }
        }
    }

    @Override
    public final double width() {
        return getWidth();
    }

    @Override
    public final double height() {
        return getHeight();
    }

    /** Where most of the level is, at its usual height: around its things, or failing those its playable square. */
    protected final Box home() {
        float half = drawnLevel.level().info().size().playableHalf();
        List<Vec3> sample = new ArrayList<>();
        drawnLevel
                .figures()
                .groups()
                .values()
                .forEach(index -> index.cells(box -> true, cell -> {
                    for (int i = 0; i < cell.values().size(); i += 4) {
                        sample.add(cell.values().get(i).thing().position());
                    }
                }));
        if (sample.size() < 12) {
            return Box.around(Vec3.of(0, drawnLevel.level().ground().heightAt(0, 0), 0), new Vec3(half, 0, half));
        }
        // Leaves out the few strays that real levels have far from everything else.
        double[] xs = sample.stream().mapToDouble(Vec3::x).sorted().toArray();
        double[] zs = sample.stream().mapToDouble(Vec3::z).sorted().toArray();
        float y = (float) sample.stream().mapToDouble(Vec3::y).sorted().toArray()[sample.size() / 2];
        int strays = xs.length / 100;
        Box used = Box.column(xs[strays], zs[strays], xs[xs.length - 1 - strays], zs[zs.length - 1 - strays])
                .grown(60);
        float limit = used.intersects(Box.column(-half, -half, half, half)) ? half : Float.MAX_VALUE;
        return new Box(
                Math.max(-limit, used.minX()),
                y,
                Math.max(-limit, used.minZ()),
                Math.min(limit, used.maxX()),
                y,
                Math.min(limit, used.maxZ()));
    }
}
