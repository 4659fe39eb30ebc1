package app.turnstone.ui.things.tools;

import app.turnstone.base.Refusal;
import app.turnstone.edit.placing.Scatter;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Occupancy;
import app.turnstone.render.figure.Figure;
import app.turnstone.things.Sort;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.viewport.Brush;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** A brush that lays down trees, objects or spawn points, and with Shift takes them away. A stroke is one step. */
final class ScatterTool implements Tool {
    private final Views views;
    private final ObservableValue<List<Placeable>> chosen;
    private final Brush brush = new Brush(32, false);
    private final ScatterOptions options;
    private final Random random = new Random();
    private final List<Vec3> outline = new ArrayList<>();
    private @Nullable Stroke stroke;

    /** {@code laid} holds the positions that it has filled, which the views may not have caught up with. */
    private record Stroke(
            boolean erases, List<Thing> kinds, Set<Sort> sorts, long seed, List<Vec3> laid, Set<ThingId> touched) {}

    ScatterTool(Views views, ObservableValue<List<Placeable>> chosen) {
        this.views = views;
        this.chosen = chosen;
        options = new ScatterOptions(views, chosen, brush);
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
        return "Drag to scatter or to outline · Shift erases · hold B and move to size the brush";
    }

    @Override
    public Optional<KeyCode> key() {
        return Optional.of(KeyCode.T);
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options.node());
    }

    @Override
    public Optional<Brush> brush() {
        return options.fills() ? Optional.empty() : Optional.of(brush);
    }

    private static boolean isScattered(Thing thing) {
        return thing.asset().isPresent() || thing.colour().isPresent();
    }

    @Override
    public void press(Pointer pointer) {
        List<Placeable> entries = chosen.getValue();
        List<Thing> kinds = entries.stream()
                .flatMap(entry -> entry instanceof Placeable.Single single
                        ? Collections.nCopies(
                                entries.size() > 1 ? options.shares(entry) : 1,
                                single.make().apply(views.editing().things()))
                                .stream()
                        : Stream.empty())
                .filter(ScatterTool::isScattered)
                .toList();
        boolean erases = options.erases() != pointer.shift();
        if (kinds.isEmpty() && !erases) {
            throw new Refusal("Choose trees, objects or spawn points in the Palette first, with a weight above 0");
        }
        kinds.forEach(views.settings()::reveal);
        outline.clear();
        stroke = new Stroke(
                erases,
                kinds,
                kinds.stream().map(Sort::of).collect(Collectors.toSet()),
                random.nextLong(),
                new ArrayList<>(),
                new HashSet<>());
        drag(pointer);
    }

    @Override
    public void drag(Pointer pointer) {
        Stroke current = stroke;
        Vec3 centre = pointer.floor().orElse(null);
        if (current != null && centre != null && options.fills()) {
            outline.add(centre);
            Vec3 size = Box.of(outline.stream()).size();
            if (size.x() * size.z()
                    < EditableThings.MANY * Math.pow(options.scatter().spacing(), 2)) {
                fill(current);
            }
        } else if (current != null && centre != null) {
            cover(current, Scatter.Area.circle(centre, brush.radius().get()));
        }
    }

    /** Previews the outline as it is now, in place of what it was. A large one is filled only once it is finished. */
    private void fill(Stroke current) {
        if (outline.size() > 2) {
            views.editing().cancel();
            current.laid.clear();
            current.touched.clear();
            cover(current, Scatter.Area.outline(outline));
        }
    }

    /** Adds to the preview what an area gains or loses. */
    private void cover(Stroke current, Scatter.Area whole) {
        Things soFar = views.editing().things();
        Scatter scatter = options.scatter();
        Predicate<Thing> sameSort = thing -> current.sorts.contains(Sort.of(thing));
        Scatter.Area area = options.limit(whole, views.drawnLevel().site(), sameSort);
        List<Thing> there = views
                .picking()
                .around(whole.bounds().centre(), whole.bounds().radius() + 1.5 * scatter.spacing() + area.apart())
                .stream()
                .map(Figure::thing)
                .filter(ScatterTool::isScattered)
                .toList();
        views.editing().preview(start -> {
            if (current.erases) {
                List<ThingId> ids = there.stream()
                        .filter(thing -> whole.holds().test(thing.position())
                                && (options.erasesAll() || current.sorts.isEmpty() || sameSort.test(thing)))
                        .map(Thing::id)
                        .toList();
                Level next = soFar.remove(ids);
                current.touched.addAll(ids);
                return next;
            }
            // With a least spacing, trees also keep clear of trees of other sorts.
            ThingKind kind = current.kinds.get(0).kind();
            List<Vec3> taken = Stream.concat(
                            there.stream()
                                    .filter(sameSort.or(thing ->
                                            area.apart() > 0 && kind == ThingKind.TREE && thing.kind() == kind))
                                    .map(Thing::position),
                            current.laid.stream())
                    .toList();
            Occupancy occupancy = new Occupancy(views.drawnLevel().site());
            List<Thing> fresh = scatter.fill(soFar.level(), current.kinds, area, taken, current.seed).stream()
                    .map(thing ->
                            thing.asset().isEmpty() ? thing.movedTo(occupancy.floorOver(thing.position())) : thing)
                    .toList();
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
            fill(done);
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

    @Override
    public void paint(WorldCanvas canvas) {
        if (stroke != null && outline.size() > 1) {
            canvas.fill(outline, Color.gray(1, 0.15));
            canvas.pen(Color.WHITE, 1.5).path(outline);
            canvas.line(outline.get(outline.size() - 1), outline.get(0));
        }
    }
}
