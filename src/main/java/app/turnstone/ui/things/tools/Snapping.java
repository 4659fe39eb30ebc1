package app.turnstone.ui.things.tools;

import app.turnstone.level.LevelFile;
import app.turnstone.level.world.EditorState;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.viewport.Editing;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;

/**
 * The options that the three transform tools share.
 *
 * @param always snap unless Ctrl is held, in place of only while it is
 * @param ownAxes a single thing moves and turns along its own axes
 * @param followsGround what is dragged over the ground keeps its height above it
 */
record Snapping(
        DoubleProperty metres,
        DoubleProperty degrees,
        BooleanProperty always,
        BooleanProperty ownAxes,
        BooleanProperty followsGround) {
    /** Starts each map with the steps that the game's editor last used on it. */
    static Snapping following(Editing editing) {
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

    Node options(Gizmo.Mode mode) {
        Node snap = OptionRows.check("Snap without Ctrl", always);
        return switch (mode) {
            case MOVE ->
                OptionRows.of(
                        NumberSlider.of("Snap to (m)", metres, 0.05, 16).curved(),
                        snap,
                        OptionRows.check("Own axes", ownAxes),
                        OptionRows.check("Follow the ground", followsGround));
            case ROTATE ->
                OptionRows.of(
                        NumberSlider.of("Snap to (°)", degrees, 1, 90), snap, OptionRows.check("Own axes", ownAxes));
            case SCALE -> OptionRows.of(snap);
        };
    }
}
