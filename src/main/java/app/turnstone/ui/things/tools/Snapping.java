package app.turnstone.ui.things.tools;

import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.EditorState;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.TransformOptions;
import app.turnstone.ui.viewport.scene.Viewport;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;

/**
 * The options that the three transform tools share.
 *
 * @param always snap unless Ctrl is held, in place of only while it is
 * @param ownAxes a single thing moves and turns along its own axes
 * @param followsGround what is dragged keeps its height above the surface under it
 */
record Snapping(
        DoubleProperty metres,
        DoubleProperty degrees,
        BooleanProperty always,
        BooleanProperty ownAxes,
        BooleanProperty followsGround) {
    /** Starts each map with the steps that the game's editor last used on it. */
    static Snapping following(EditableThings editing) {
        Snapping snapping = new Snapping(
                new SimpleDoubleProperty(1),
                new SimpleDoubleProperty(15),
                new SimpleBooleanProperty(),
                new SimpleBooleanProperty(),
                new SimpleBooleanProperty(true));
        editing.thingsProperty().addListener((property, before, after) -> {
            if (before.level().differs(after.level(), LevelFile.EDITOR_SNAPPING)) {
                EditorState.Snapping stored = after.level().get(LevelFile.EDITOR_SNAPPING);
                snapping.metres.set(stored.move() > 0 && stored.move() <= 16 ? stored.move() : 1);
                snapping.degrees.set(stored.rotation() > 0 && stored.rotation() <= 90 ? stored.rotation() : 15);
            }
        });
        return snapping;
    }

    /** From how far a corner snaps, in metres. */
    static double reach(Viewport view, Vec3 at) {
        return Math.max(0.1, Math.min(4, 14 * view.metresPerPixel(at)));
    }

    Node options(Gizmo.Mode mode, TransformOptions transformOptions) {
        Node carry = OptionRows.check("Carry contents", transformOptions.carries());
        Node snap = OptionRows.check("Snap without Ctrl", always);
        return switch (mode) {
            case MOVE ->
                OptionRows.of(
                        NumberSlider.of("Snap to (m)", metres, 0.05, 16).curved(),
                        snap,
                        OptionRows.check("Own axes", ownAxes),
                        carry,
                        OptionRows.check("Follow surfaces", followsGround),
                        transformOptions.landingOptions());
            case ROTATE ->
                OptionRows.of(
                        NumberSlider.of("Snap to (°)", degrees, 1, 90),
                        snap,
                        OptionRows.check("Own axes", ownAxes),
                        carry,
                        new Label("Turn about"),
                        OptionRows.choice(
                                "pivot",
                                List.of(TransformOptions.Pivot.values()),
                                transformOptions.pivot(),
                                TransformOptions.Pivot::label));
            case SCALE -> OptionRows.of(snap);
        };
    }
}
