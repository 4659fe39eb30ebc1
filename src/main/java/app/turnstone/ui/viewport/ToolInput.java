package app.turnstone.ui.viewport;

import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.ViewPane;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import javafx.animation.AnimationTimer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Point2D;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Passes the mouse and the keys of both views on to the tool in use, and shows what it refuses. */
final class ToolInput implements Painter {
    /** A longer press of the right button was for flying. */
    private static final long CLICK_NANOS = 500_000_000;

    private final Notices notices;
    private final DrawnLevel drawnLevel;
    private final ObjectProperty<Tool> tool;
    private final ReadOnlyObjectWrapper<Optional<Pointer>> pointer = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final Runnable repaint;
    private final Predicate<KeyEvent> otherKeys;
    private boolean pressed;
    private @Nullable KeyCode adjusting;
    private double lastX;
    private long lastHold;
    private long rightPressedAt;
    private BiConsumer<Pointer, Point2D> contextClick = (at, screen) -> {};
    private final AnimationTimer holding = new AnimationTimer() {
        @Override
        public void handle(long now) {
            double seconds = lastHold == 0 ? 0 : Math.min(0.1, (now - lastHold) / 1e9);
            lastHold = now;
            pointer.get().ifPresent(held -> tool.get().hold(held, seconds));
        }
    };

    /** {@code otherKeys} gets those that the tool leaves, and says whether it used one. */
    ToolInput(
            Notices notices,
            DrawnLevel drawnLevel,
            ObjectProperty<Tool> tool,
            Runnable repaint,
            Predicate<KeyEvent> otherKeys) {
        this.notices = notices;
        this.drawnLevel = drawnLevel;
        this.tool = tool;
        this.repaint = repaint;
        this.otherKeys = otherKeys;
        tool.addListener((property, before, after) -> {
            letGo();
            leave(before);
            repaint.run();
        });
    }

    /** Empty while the mouse is outside the views. */
    ReadOnlyObjectProperty<Optional<Pointer>> pointer() {
        return pointer.getReadOnlyProperty();
    }

    void attach(ViewPane view) {
        view.addEventHandler(MouseEvent.MOUSE_MOVED, event -> move(view, event));
        view.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> move(view, event));
        view.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            // Or the tab pane around the view would take the focus, and with it the keys.
            event.consume();
            view.requestFocus();
            rightPressedAt = System.nanoTime();
            if (event.getButton() == MouseButton.PRIMARY && !view.isSteering()) {
                pressed = true;
                holding.start();
                notices.attempt(() -> tool.get().press(track(view, event)));
                repaint.run();
            }
        });
        view.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getButton() == MouseButton.SECONDARY
                    && !pressed
                    && event.isStillSincePress()
                    && System.nanoTime() - rightPressedAt < CLICK_NANOS) {
                contextClick.accept(track(view, event), new Point2D(event.getScreenX(), event.getScreenY()));
            }
            if (event.getButton() == MouseButton.PRIMARY && pressed) {
                // A busy window may be told of no movement between the press and the release.
                if (pointer.get()
                        .filter(last -> last.pixel().distance(event.getX(), event.getY()) > 1)
                        .isPresent()) {
                    move(view, event);
                }
                letGo();
                if (!notices.attempt(() -> tool.get().release(track(view, event)))) {
                    tool.get().cancel();
                }
                repaint.run();
            }
        });
        view.addEventHandler(MouseEvent.MOUSE_EXITED, event -> {
            pointer.set(pressed ? pointer.get() : Optional.empty());
            repaint.run();
        });
        // A zoom moves the ground from under a mouse that stands still.
        view.addEventHandler(
                ScrollEvent.SCROLL,
                event -> pointer.set(Optional.of(
                        Pointer.at(view, drawnLevel.level(), new Point2D(event.getX(), event.getY()), null))));
        view.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (!event.isConsumed() && !view.isSteering() && key(event)) {
                event.consume();
                repaint.run();
            }
        });
        view.addEventHandler(
                KeyEvent.KEY_RELEASED, event -> adjusting = event.getCode() == adjusting ? null : adjusting);
        view.focusedProperty().addListener((property, before, focused) -> adjusting = null);
    }

    /** Lets a view have a letter that was pressed on a button around it, such as one whose dialog has just closed. */
    void takeStrayKey(ViewPane view, KeyEvent event) {
        if (event.getTarget() instanceof ButtonBase && event.getCode().isLetterKey() && key(event)) {
            view.requestFocus();
            event.consume();
            repaint.run();
        }
    }

    void onContextClick(BiConsumer<Pointer, Point2D> handler) {
        contextClick = handler;
    }

    void from(Pointer earlier, Runnable action) {
        Optional<Pointer> now = pointer.get();
        pointer.set(Optional.of(earlier));
        try {
            action.run();
        } finally {
            pointer.set(now);
        }
    }

    /** For when the mouse is taken for something else, so that no outline or brush stays where it last was. */
    void forgetPointer() {
        pointer.set(Optional.empty());
    }

    /** For when another map opens. */
    void reset() {
        letGo();
        pointer.set(Optional.empty());
        leave(tool.get());
    }

    private void leave(@Nullable Tool left) {
        if (left != null) {
            notices.attempt(left::leave);
        }
    }

    private void letGo() {
        pressed = false;
        lastHold = 0;
        holding.stop();
    }

    private void move(ViewPane view, MouseEvent event) {
        double across = event.getX() - lastX;
        lastX = event.getX();
        KeyCode key = adjusting;
        if (key != null) {
            tool.get().brush().ifPresent(brush -> brush.nudge(key, across));
            repaint.run();
        } else if (pressed) {
            notices.attempt(() -> tool.get().drag(track(view, event)));
            repaint.run();
        } else if (!view.isSteering()) {
            // The keys go to the view under the mouse, unless the user is typing or has a list open.
            if (!(view.getScene().getFocusOwner() instanceof TextInputControl)
                    && Window.getWindows().stream()
                            .noneMatch(window -> window instanceof PopupWindow && !(window instanceof Tooltip))) {
                view.requestFocus();
            }
            tool.get().hover(track(view, event));
            if (tool.get().brush().isPresent()) {
                repaint.run();
            }
        }
    }

    private Pointer track(ViewPane view, MouseEvent event) {
        Pointer now = Pointer.at(view, drawnLevel.level(), new Point2D(event.getX(), event.getY()), event);
        pointer.set(Optional.of(now));
        return now;
    }

    private boolean key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE && tool.get().cancel()) {
            letGo();
            return true;
        }
        if (!event.isShortcutDown()
                && tool.get()
                        .brush()
                        .filter(brush -> brush.isSetBy(event.getCode()))
                        .isPresent()) {
            adjusting = event.getCode();
            return true;
        }
        // Nothing else may edit the level in the middle of a drag.
        AtomicBoolean used = new AtomicBoolean(true);
        notices.attempt(() -> used.set(pressed || tool.get().typed(event) || otherKeys.test(event)));
        return used.get();
    }

    @Override
    public void paint(WorldCanvas canvas) {
        tool.get()
                .brush()
                .ifPresent(brush -> pointer.get()
                        .filter(at -> at.view() == canvas.view())
                        .flatMap(Pointer::floor)
                        .ifPresent(centre -> brush.paint(canvas, centre)));
        tool.get().paint(canvas);
    }
}
