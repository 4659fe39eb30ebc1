package app.turnstone.ui.viewport.map;

import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.figure.DrawDistance;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Figures;
import app.turnstone.render.figure.Layer;
import app.turnstone.ui.controls.Fonts;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Layers;
import app.turnstone.ui.viewport.scene.Outlines;
import app.turnstone.ui.viewport.scene.Viewport;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.joml.Vector3d;

/** The lines on the map: volumes, navigation areas, the border and the scale bar. */
final class MapMarks {
    private static final Color BORDER = Color.web("#FF6B5E");

    private MapMarks() {}

    static void paint(WorldCanvas sketch, DrawnLevel drawnLevel, Layers layers) {
        if (drawnLevel.level() == Level.EMPTY) {
            return;
        }
        if (layers.shows(Layer.NAVIGATION)) {
            sketch.pen(WorldCanvas.colour(Figures.NAVIGATION).deriveColor(0, 1, 1, 0.65), 1);
            drawnLevel.navigationAreas().forEach(area -> sketch.path(Outlines.rectangle(area, 0)));
        }
        drawnLevel.all(Layer.VOLUMES).stream()
                .filter(figure -> layers.shows(figure.thing()))
                .forEach(figure -> volume(sketch, figure));
        if (layers.shows(Layer.BORDER)) {
            boolean walls = drawnLevel.level().config().bool("Use_Legacy_Clip_Borders");
            sketch.pen(
                            walls
                                    ? BORDER
                                    : Color.gray(1, drawnLevel.level().info().type() == LevelType.ARENA ? 0.8 : 0.25),
                            walls ? 1.5 : 1)
                    .path(Outlines.rectangle(
                            Box.around(
                                    Vec3.ZERO,
                                    Vec3.all(drawnLevel.level().info().size().playableHalf())),
                            0));
        }
    }

    private static void volume(WorldCanvas sketch, Figure figure) {
        Volume volume = figure.thing().item().orElseThrow().volume();
        Viewport view = sketch.view();
        Vec3 half = volume.halfBounds();
        double pixels = Math.max(half.x(), half.z()) / view.metresPerPixel(volume.position());
        Point2D centre = Objects.requireNonNull(view.project(volume.position()));
        if (pixels < 2.5
                || (Figures.isBackstage(figure.thing()) && !view.shows(DrawDistance.NEAR, figure.box()))
                || Math.abs(centre.getX() - view.width() / 2) > pixels + view.width() / 2
                || Math.abs(centre.getY() - view.height() / 2) > pixels + view.height() / 2) {
            return;
        }
        Color colour = WorldCanvas.colour(figure.colour());
        List<List<Vec3>> outline = Outlines.of(figure, view);
        if (pixels < 200 && !Outlines.isCircle(figure.thing())) {
            sketch.fill(outline.get(0), colour.deriveColor(0, 1, 1, 0.12));
        }
        sketch.pen(colour.deriveColor(0, 1, 1, 0.75), 1);
        boolean level = Math.abs(volume.rotation().transform(new Vector3d(0, 1, 0)).y) > 0.999;
        outline.stream().limit(level ? 1 : outline.size()).forEach(sketch::path);
        if (view.shows(figure.reach(), figure.box())) {
            sketch.dot(volume.position(), 2.5, colour);
        }
    }

    /** A round length of 60 to 150 pixels. */
    static void scaleBar(GraphicsContext graphics, Viewport view) {
        double scale = view.metresPerPixel(Vec3.ZERO);
        double power = Math.pow(10, Math.floor(Math.log10(150 * scale)));
        double metres = DoubleStream.of(5, 2, 1)
                .map(step -> step * power)
                .filter(length -> length <= 150 * scale)
                .findFirst()
                .orElse(power);
        double right = view.width() - 18;
        double left = Math.rint(right - metres / scale);
        double y = Math.rint(view.height() - 46);
        graphics.setFill(Color.rgb(10, 14, 18, 0.72));
        graphics.fillRoundRect(left - 8, y - 22, right - left + 16, 30, 8, 8);
        graphics.setFill(Color.WHITE);
        graphics.fillRect(left, y, right - left, 2);
        graphics.fillRect(left, y - 5, 2, 5);
        graphics.fillRect(right - 2, y - 5, 2, 5);
        graphics.setFont(Fonts.text(11));
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.fillText(
                metres >= 1000 ? Math.round(metres / 1000) + " km" : Math.round(metres) + " m",
                (left + right) / 2,
                y - 6);
        graphics.setTextAlign(TextAlignment.LEFT);
    }
}
