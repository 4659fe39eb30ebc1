package app.turnstone.ui.things;

import app.turnstone.level.value.Vec3;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import app.turnstone.ui.WindowTest;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.ui.viewport.scene.ViewPane;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.testfx.api.FxRobot;

/** The window with the village open, and the means to aim the mouse at a place in the world. */
abstract class ThingsWindowTest extends WindowTest {
    ViewPane view() {
        return views.current();
    }

    /** Shows a view from the south, near enough to aim at single things. */
    void look(ViewMode mode) {
        interact(() -> views.show(mode));
        settle();
        interact(() -> view().flyTo(Village.at(0, 0), 90));
        settle();
    }

    void settle() {
        await("the view to be drawn", () -> view().isSettled());
    }

    Point2D screen(Vec3 point) {
        return onFx(() -> view().localToScreen(view().project(point)));
    }

    /** In one jump: a glide has the scene drawn at every step, which is slow without a graphics card. */
    FxRobot aim(Point2D at) {
        robotContext().getMouseRobot().move(at);
        return this;
    }

    void click(Vec3 point) {
        aim(screen(point)).clickOn();
    }

    void dragBetween(Point2D from, Point2D to) {
        aim(from).press(MouseButton.PRIMARY);
        aim(to).release(MouseButton.PRIMARY);
        settle();
    }

    void chooseInPalette(String query, String entry) {
        interact(() -> shell.docks().show(Dock.PALETTE));
        fill("#palette-search", query);
        await(
                entry,
                () -> lookup("#asset-palette").<ListView<List<?>>>query().getItems().stream()
                                .mapToInt(List::size)
                                .sum()
                        < 4);
        clickWhenShown(entry);
    }

    List<Thing> all(ThingKind kind) {
        return Village.things(level()).all(kind).toList();
    }

    Color pixel(Vec3 point) {
        settle();
        return onFx(() -> {
            Point2D at = view().project(point);
            return view().snapshot(null, null).getPixelReader().getColor((int) at.getX(), (int) at.getY());
        });
    }
}
