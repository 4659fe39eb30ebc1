package app.turnstone.ui.things.tools;

import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Layer;
import app.turnstone.things.Thing;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Outlines;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Takes up what is clicked, with its scale and settings, to place more of it. */
public final class EyedropperTool implements Tool {
    private final Views views;
    private final Consumer<Thing> picked;

    public EyedropperTool(Views views, Consumer<Thing> picked) {
        this.views = views;
        this.picked = picked;
    }

    @Override
    public String name() {
        return "Eyedropper";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignE.EYEDROPPER;
    }

    @Override
    public String hint() {
        return "Click a thing to place more like it · Esc ends";
    }

    @Override
    public void hover(Pointer pointer) {
        views.repaint();
    }

    @Override
    public void release(Pointer pointer) {
        under(pointer).map(Figure::thing).ifPresent(picked);
    }

    @Override
    public void paint(WorldCanvas canvas) {
        views.pointer().flatMap(this::under).ifPresent(figure -> {
            canvas.pen(Color.WHITE, 1.5);
            Outlines.of(figure, canvas.view()).forEach(canvas::path);
            canvas.label(
                    figure.box().centre().withY(figure.box().maxY()),
                    figure.thing().label(),
                    Color.WHITE);
        });
    }

    /** One joint makes no road. */
    private Optional<Figure> under(Pointer pointer) {
        return views.picking().at(pointer).filter(figure -> figure.layer() != Layer.ROADS);
    }

    @Override
    public Optional<KeyCode> key() {
        return Optional.of(KeyCode.I);
    }
}
