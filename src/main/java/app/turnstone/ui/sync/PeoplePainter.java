package app.turnstone.ui.sync;

import app.turnstone.level.value.Vec3;
import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.Presence;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Outlines;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** Draws the others in both views: where each looks from, and what each has selected. */
record PeoplePainter(Sharing sharing, Following following, DrawnLevel drawnLevel) implements Painter {
    /** None is the yellow of one's own selection. */
    private static final List<Color> COLOURS = Stream.of(
                    "#4fc3f7", "#ff7eb6", "#7ee787", "#d2a8ff", "#ff9f6b", "#5eead4")
            .map(Color::web)
            .toList();

    static Color colour(int person) {
        return COLOURS.get(Math.floorMod(person, COLOURS.size()));
    }

    @Override
    public void paint(WorldCanvas canvas) {
        for (Person person : sharing.people) {
            Presence seen = sharing.presences.get(person.id());
            if (seen == null) {
                continue;
            }
            Color colour = colour(person.id());
            seen.selection()
                    .forEach(id -> drawnLevel.figures().find(id).ifPresent(figure -> {
                        if (figure.box().radius()
                                > 4
                                        * canvas.view()
                                                .metresPerPixel(figure.thing().position())) {
                            Outlines.of(figure, canvas.view()).forEach(canvas.pen(colour, 2)::path);
                        } else {
                            canvas.dot(figure.thing().position(), 4, colour);
                        }
                    }));
            if (following.person.get() == person.id()) {
                canvas.caption("Following " + person.name() + ". Click in the view to stop");
            } else {
                camera(canvas, seen, person.name(), colour);
            }
        }
    }

    private void camera(WorldCanvas canvas, Presence seen, String name, Color colour) {
        Vec3 centre = seen.mapCentre();
        Vec3 at = seen.onMap()
                ? centre.withY(drawnLevel.things().level().ground().heightAt(centre.x(), centre.z()))
                : seen.camera().position();
        if (canvas.view().depth(at) < 2 && !canvas.view().isFlat()) {
            return;
        }
        if (!seen.onMap()) {
            double reach = 36 * canvas.view().metresPerPixel(at);
            double pitch =
                    canvas.view().isFlat() ? 0 : Math.toRadians(seen.camera().pitch());
            List<Vec3> cone = Stream.concat(
                            Stream.of(at),
                            DoubleStream.of(-30, 30)
                                    .map(side -> Math.toRadians(seen.camera().yaw() + side))
                                    .mapToObj(yaw -> at.plus(Vec3.of(
                                                    Math.sin(yaw) * Math.cos(pitch),
                                                    -Math.sin(pitch),
                                                    Math.cos(yaw) * Math.cos(pitch))
                                            .times(reach))))
                    .toList();
            canvas.fill(cone, colour.deriveColor(0, 1, 1, 0.4));
        }
        canvas.dot(at, 6, colour);
        canvas.label(at, name, colour);
    }
}
