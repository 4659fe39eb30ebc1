package app.turnstone.ui.viewport;

import app.turnstone.level.value.Vec3;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.List;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;

/** The size and force of a round brush. As in the game, hold B, F or V and move the mouse to set each. */
public final class Brush {
    public static final double MAX_RADIUS = 512;

    private final DoubleProperty radius;
    private final DoubleProperty falloff = new SimpleDoubleProperty(0.5);
    private final DoubleProperty strength = new SimpleDoubleProperty(0.5);
    private final boolean soft;
    private final double largest;

    /** A brush that is not {@code soft} has a radius only. */
    public Brush(double metres, boolean soft) {
        this(metres, soft, MAX_RADIUS);
    }

    public Brush(double metres, boolean soft, double largest) {
        this.largest = largest;
        radius = new SimpleDoubleProperty(metres);
        this.soft = soft;
    }

    /** In metres. */
    public DoubleProperty radius() {
        return radius;
    }

    /** The outer share of the radius over which the effect fades, from 0 to 1. */
    public DoubleProperty falloff() {
        return falloff;
    }

    /** From 0 to 1. */
    public DoubleProperty strength() {
        return strength;
    }

    /** Sliders for its options pane. */
    public List<Node> dials() {
        NumberSlider size = NumberSlider.of("Radius (m)", radius, 1, largest).curved();
        return soft
                ? List.of(size, NumberSlider.of("Falloff", falloff, 0, 1), NumberSlider.of("Strength", strength, 0, 1))
                : List.of(size);
    }

    boolean isSetBy(KeyCode key) {
        return key == KeyCode.B || (soft && (key == KeyCode.F || key == KeyCode.V));
    }

    void nudge(KeyCode key, double pixels) {
        if (key == KeyCode.B) {
            radius.set(Math.max(1, Math.min(largest, radius.get() * Math.exp(pixels / 150))));
        } else {
            DoubleProperty share = key == KeyCode.F ? falloff : strength;
            share.set(Math.max(0, Math.min(1, share.get() + pixels / 300)));
        }
    }

    void paint(WorldCanvas canvas, Vec3 centre) {
        canvas.pen(Color.rgb(0, 0, 0, 0.5), 4).ring(centre, radius.get());
        canvas.pen(Color.WHITE, 2).ring(centre, radius.get());
        if (soft) {
            canvas.pen(Color.gray(1, 0.3 + 0.6 * strength.get()), 1).ring(centre, radius.get() * (1 - falloff.get()));
        }
        canvas.dot(centre, 1.5, Color.WHITE);
    }
}
