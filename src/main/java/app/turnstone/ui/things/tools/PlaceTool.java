package app.turnstone.ui.things.tools;

import app.turnstone.edit.placing.CornerSnap;
import app.turnstone.geometry.Ray;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Bodies;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Buildings;
import app.turnstone.model.site.HeldThings;
import app.turnstone.model.site.Surface;
import app.turnstone.things.Thing;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Viewport;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/** Puts down what is chosen in the palette. Dragging away from the click turns it to face the pointer. */
final class PlaceTool implements Tool {
    private static final double TURNS_FROM = 12;

    private final Views views;
    private final ObservableValue<List<Placeable>> chosen;
    private final Snapping snapping;
    private final BooleanProperty randomYaw = new SimpleBooleanProperty();
    private final BooleanProperty furnished = new SimpleBooleanProperty();
    private final Runnable furnishSelection;
    private final Node options;
    private final Random random = new Random();
    private final Ghosts ghosts;
    private @Nullable Surface anchor;
    private double yaw;

    PlaceTool(Views views, ObservableValue<List<Placeable>> chosen, Snapping snapping, Runnable furnishSelection) {
        this.furnishSelection = furnishSelection;
        this.views = views;
        this.chosen = chosen;
        this.snapping = snapping;
        Label what = Controls.hint("");
        what.textProperty()
                .bind(chosen.map(list -> list.isEmpty()
                        ? "Choose what to place in the Palette."
                        : list.get(0).label()));
        ghosts = new Ghosts(views, chosen);
        Stream.of(chosen, randomYaw)
                .forEach(property -> property.addListener(
                        (observed, before, after) -> yaw = randomYaw.get() ? random.nextInt(360) : 0));
        options = OptionRows.of(
                what,
                OptionRows.check("Random yaw", randomYaw),
                OptionRows.check("Furnish buildings", furnished),
                views.transformOptions().landingOptions());
    }

    @Override
    public String name() {
        return "Place";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignH.HOME_PLUS_OUTLINE;
    }

    @Override
    public String hint() {
        return "Click to place · drag to turn · Ctrl snaps · Esc ends";
    }

    @Override
    public Optional<KeyCode> key() {
        return Optional.of(KeyCode.E);
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options);
    }

    @Override
    public void hover(Pointer pointer) {
        views.repaint();
    }

    private Optional<Surface> spot(Pointer pointer) {
        double step = snaps(pointer) ? snapping.metres().get() : 0;
        return views.transformOptions()
                .landing()
                .along(pointer.ray(), views.picking().surfaces())
                .map(surface -> step == 0
                        ? surface
                        : surface.shiftedTo(
                                views.editing().level().ground(),
                                GizmoDrag.round(surface.point().x(), step),
                                GizmoDrag.round(surface.point().z(), step)));
    }

    private boolean snaps(Pointer pointer) {
        return snapping.always().get() != pointer.control();
    }

    @Override
    public void press(Pointer pointer) {
        anchor = spot(pointer).orElse(null);
    }

    /** A model's front is to its south, and a marker points north. */
    @Override
    public void drag(Pointer pointer) {
        Vec3 from = anchor == null ? null : anchor.point();
        if (from != null
                && pointer.distanceTo(from) > TURNS_FROM
                && !chosen.getValue().isEmpty()) {
            double front = ghosts.stamps().get(0).things().stream()
                            .anyMatch(thing -> thing.asset().isPresent())
                    ? 180
                    : 0;
            pointer.ray()
                    .onPlane(from, Ray.UP)
                    .ifPresent(to -> yaw = GizmoDrag.round(
                                    front + Math.toDegrees(Math.atan2(to.x() - from.x(), to.z() - from.z())),
                                    snaps(pointer) ? snapping.degrees().get() : 1)
                            % 360);
        }
    }

    /** What a click would add. */
    private List<Thing> things(Surface surface, Viewport view) {
        Level level = views.editing().level();
        List<Thing> things =
                ghosts.stamps().get(0).on(surface, yaw, views.transformOptions().landing(), level.ground());
        Vec3 nudge = things.stream()
                .filter(thing -> views.transformOptions().snapsToCorners().get())
                .map(thing -> Bodies.of(thing, level, views.models()))
                .filter(Body::isSolid)
                .min(HeldThings.roomiestFirst())
                .flatMap(body -> CornerSnap.of(
                        body.placed().corners(), views.picking().surfaces(), Snapping.reach(view, surface.point())))
                .map(CornerSnap.Fit::by)
                .orElse(Vec3.ZERO);
        return things.stream()
                .map(thing -> thing.movedTo(thing.position().plus(nudge)))
                .toList();
    }

    @Override
    public void release(Pointer pointer) {
        Surface at = anchor;
        anchor = null;
        if (at != null) {
            List<Thing> things = things(at, pointer.view());
            Level prepared = ghosts.stamps()
                    .get(0)
                    .prepare(
                            views.transformOptions()::site,
                            views.transformOptions().landing().point(at),
                            yaw,
                            views.settings().layers().get()::isFree)
                    .orElse(views.editing().level());
            views.editing()
                    .addTo("Place", things.size(), start -> start.on(prepared).add(things), () -> {
                        ghosts.reveal();
                        if (furnished.get() && things.size() == 1 && Buildings.isHouse(things.get(0))) {
                            furnishSelection.run();
                        }
                    });

            yaw = randomYaw.get() ? random.nextInt(360) : yaw;
        }
    }

    @Override
    public boolean cancel() {
        boolean busy = anchor != null;
        anchor = null;
        return busy;
    }

    @Override
    public void paint(WorldCanvas canvas) {
        Optional.ofNullable(anchor)
                .or(() -> views.pointer().flatMap(this::spot))
                .filter(at -> !chosen.getValue().isEmpty())
                .ifPresentOrElse(
                        at -> {
                            ghosts.paint(canvas, at.point(), () -> things(at, views.current()));
                            canvas.dot(at.point(), 3, Color.WHITE);
                            if (at.kind() == Surface.Kind.PLANE) {
                                grid(canvas, at.point());
                            }
                        },
                        ghosts::clear);
    }

    /** A patch of the work plane around a point. */
    private static void grid(WorldCanvas canvas, Vec3 around) {
        Vec3 middle = Vec3.of(GizmoDrag.round(around.x(), 4), around.y(), GizmoDrag.round(around.z(), 4));
        canvas.pen(Color.gray(1, 0.3), 1);
        for (int line = -16; line <= 16; line += 4) {
            canvas.line(middle.plus(new Vec3(line, 0, -16)), middle.plus(new Vec3(line, 0, 16)));
            canvas.line(middle.plus(new Vec3(-16, 0, line)), middle.plus(new Vec3(16, 0, line)));
        }
    }

    @Override
    public void leave() {
        cancel();
        ghosts.clear();
    }
}
