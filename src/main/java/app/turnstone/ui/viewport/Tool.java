package app.turnstone.ui.viewport;

import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.Ikon;

/** Something that the left mouse button does, in the 3D view and on the map alike.  */
public interface Tool extends Painter {
    String name();

    Ikon icon();

    /** One short line on how to use it, shown at the foot of the view. */
    String hint();

    /** The key that picks it while a view has the focus. */
    default Optional<KeyCode> key() {
        return Optional.empty();
    }

    /** Shown in the Tool panel while the tool is in use; about 270 pixels wide. {@link NumberSlider} makes its sliders. */
    default Optional<Node> options() {
        return Optional.empty();
    }

    /** Whether it works on the selection, so that the Inspector stays in front of its options. */
    default boolean keepsInspector() {
        return false;
    }

    /** A brush gets a ring that follows the ground, and the keys B, F and V. */
    default Optional<Brush> brush() {
        return Optional.empty();
    }

    default void hover(Pointer pointer) {}

    default void press(Pointer pointer) {}

    default void drag(Pointer pointer) {}

    /** Every frame while the button is down, moving or not, for a brush that works by time. */
    default void hold(Pointer pointer, double seconds) {}

    default void release(Pointer pointer) {}

    /** Escape. Gives up what is under way, and says whether there was anything. */
    default boolean cancel() {
        return false;
    }

    /** Another tool or another map takes over. */
    default void leave() {
        cancel();
    }

    /** Says whether it used the key. */
    default boolean typed(KeyEvent key) {
        return false;
    }

    @Override
    default void paint(WorldCanvas canvas) {}
}
