package app.turnstone.ui.things.tools;

import app.turnstone.base.Refusal;
import app.turnstone.edit.placing.Scatter;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.figure.Figure;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.viewport.Brush;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** A brush that lays down trees, objects or spawn points, and with Shift takes them away. A stroke is one step. */
final class ScatterTool implements Tool {
    private final Views views;
    private final ObservableValue<List<Placeable>> chosen;
    private final Brush brush = new Brush(32, false);
    private final DoubleProperty density = new SimpleDoubleProperty(40);
    private final DoubleProperty minSlope = new SimpleDoubleProperty(0);
    private final DoubleProperty maxSlope = new SimpleDoubleProperty(35);
    private final DoubleProperty sizeSpread = new SimpleDoubleProperty(0);
    private final BooleanProperty randomYaw = new SimpleBooleanProperty(true);
    private final BooleanProperty underWater = new SimpleBooleanProperty();
    private final BooleanProperty erasing = new SimpleBooleanProperty();
    private final BooleanProperty erasesAll = new SimpleBooleanProperty();
    private final Node options;
    private final Random random = new Random();
    private @Nullable Stroke stroke;

    /** {@code laid} holds the positions that it has filled, which the views may not have caught up with. */
    private record Stroke(boolean erases, List<Thing> kinds, long seed, List<Vec3> laid, Set<ThingId> touched) {}

    ScatterTool(Views views, ObservableValue<List<Placeable>> chosen) {
        this.views = views;
        this.chosen = chosen;
        Label what = Controls.hint("");
        what.textProperty()
                .bind(chosen.map(list -> list.isEmpty()
                        ? "Choose what to scatter in the Palette; Ctrl+click mixes several."
                        : StringUtils.abbreviate(
                                list.stream().limit(8).map(Placeable::label).collect(Collectors.joining(", ")), 70)));
        options = OptionRows.of(
                what,
                brush.dials().get(0),
                NumberSlider.of("Per hectare", density, 0.1, 2500).curved(),
                NumberSlider.of("Least slope (°)", minSlope, 0, 90),
                NumberSlider.of("Most slope (°)", maxSlope, 0, 90),
                NumberSlider.of("Vary size by", sizeSpread, 0, 0.9),
                OptionRows.check("Random yaw", randomYaw),
                OptionRows.check("Also under water", underWater),
                OptionRows.check("Erase (or hold Shift)", erasing),
                OptionRows.check("Erase other kinds too", erasesAll));
    }

    @Override
    public String name() {
        return "Scatter";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignF.FOREST;
    }

    @Override
    public String hint() {
        return "Drag to scatter · Shift erases · hold B and move to size the brush";
    }

    @Override
    public Optional<KeyCode> key() {
        return Optional.of(KeyCode.T);
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options);
    }

    @Override
    public Optional<Brush> brush() {
        return Optional.of(brush);
    }

    private static boolean isScattered(Thing thing) {
        return thing.asset().isPresent() || thing.colour().isPresent();
    }

    /** Things of one sort share an asset, or a kind and a table. */
    private static List<Object> sort(Thing thing) {
        return thing.asset()
                .<List<Object>>map(asset -> List.of(asset.space(), asset.key()))
                .orElseGet(() -> List.of(thing.kind(), thing.label()));
    }

    @Override
    public void press(Pointer pointer) {

        List<Thing> kinds = chosen.getValue().stream()
                .flatMap(entry -> entry instanceof Placeable.Single single
                        ? Stream.of(single.make().apply(views.editing().things()))
                        : Stream.empty())
                .filter(ScatterTool::isScattered)
                .toList();
        boolean erases = erasing.get() != pointer.shift();
        if (kinds.isEmpty() && !erases) {
            throw new Refusal("Choose trees, objects or spawn points in the Palette first");
        }
        kinds.forEach(views.settings()::reveal);
        stroke = new Stroke(erases, kinds, random.nextLong(), new ArrayList<>(), new HashSet<>());
        drag(pointer);
    }

    @Override
    public void drag(Pointer pointer) {
        Stroke current = stroke;
        Vec3 centre = pointer.floor().orElse(null);
        if (current == null || centre == null) {
            return;
        }
        Things soFar = views.editing().things();
        Scatter scatter = new Scatter(
                density.get(), minSlope.get(), maxSlope.get(), randomYaw.get(), sizeSpread.get(), underWater.get());
        Set<List<Object>> sorts = current.kinds.stream().map(ScatterTool::sort).collect(Collectors.toSet());
        List<Thing> there = views
                .picking()
                .around(centre, brush.radius().get() + (current.erases ? 0 : 1.5 * scatter.spacing()))
                .stream()
                .map(Figure::thing)
                .filter(thing -> isScattered(thing)
                        && ((current.erases && (erasesAll.get() || sorts.isEmpty())) || sorts.contains(sort(thing))))
                .toList();
        views.editing().preview(start -> {
            if (current.erases) {
                List<ThingId> ids = there.stream().map(Thing::id).toList();
                Level next = soFar.remove(ids);
                current.touched.addAll(ids);
                return next;
            }
            List<Vec3> taken = Stream.concat(there.stream().map(Thing::position), current.laid.stream())
                    .toList();
            List<Thing> fresh = scatter.dab(
                    soFar.level(), current.kinds, centre, brush.radius().get(), taken, current.seed);
            Things.Added added = soFar.add(fresh);
            fresh.forEach(thing -> current.laid.add(thing.position()));
            current.touched.addAll(added.ids());
            return added.level();
        });
    }

    @Override
    public void release(Pointer pointer) {
        Stroke done = stroke;
        stroke = null;
        if (done != null) {
            views.editing().commit((done.erases ? "Erase " : "Scatter ") + ThingKind.describe(done.touched));
        }
    }

    @Override
    public boolean cancel() {
        boolean busy = stroke != null;
        stroke = null;
        if (busy) {
            views.editing().cancel();
        }
        return busy;
    }
}
