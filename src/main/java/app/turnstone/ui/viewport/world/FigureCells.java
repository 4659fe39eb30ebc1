package app.turnstone.ui.viewport.world;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.SpatialIndex;
import app.turnstone.model.shape.Model.Detail;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.Slicer;
import app.turnstone.render.MeshData;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.FigureSet;
import app.turnstone.render.figure.Layer;
import app.turnstone.render.figure.TriangleBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** Some of a level's figures, merged into a few meshes for each cell of their index and each level of detail. */
final class FigureCells {
    /** Meshes that are out of sight are kept until there are this many triangles in all. */
    private static final int KEPT = 3 * TriangleBudget.TRIANGLES / 2;

    /** The remoteness from which a tree is drawn with a solid core. */
    private static final double LEAVES_FADE = 0.5;

    private record Built(Shape shape, List<MeshView> views) {}

    private record Merged(Shape shape, List<TriangleMesh> meshes) {}

    /** One cell, as it claims its share of the triangles. */
    final class Cell implements TriangleBudget.Claim {
        private final Map<Detail, Built> built = new EnumMap<>(Detail.class);
        private final Map<Detail, MeshWorker.Job<Merged>> building = new EnumMap<>(Detail.class);
        private final int[] triangles = new int[Detail.values().length];
        private List<Figure> figures = List.of();
        private Box box = Box.NONE;
        private @Nullable Built shown;
        private boolean stale = true;
        private boolean leafy;
        private double remoteness;
        private long seen;

        private void update(SpatialIndex.Cell<Figure> source) {
            List<Figure> now = source.values().stream().filter(included).toList();
            if (now.size() != figures.size()
                    || IntStream.range(0, now.size()).anyMatch(i -> now.get(i) != figures.get(i))) {
                figures = now;
                box = now.stream().map(Figure::box).reduce(Box.NONE, Box::union);
                forget();
                leafy = now.stream().anyMatch(figure -> figure.real() && figure.layer() == Layer.TREES);
                Arrays.setAll(
                        triangles,
                        i -> now.stream()
                                .mapToInt(figure ->
                                        figure.shape(Detail.values()[i]).triangles())
                                .sum());
            }
            stale = false;
        }

        @Override
        public double remoteness() {
            return remoteness;
        }

        @Override
        public int triangles(Detail detail) {
            return triangles[detail.ordinal()];
        }

        /** Until the wanted meshes are built, whatever it showed last stays. */
        void draw(Detail detail, FrameBudget pass, DrawList out) {
            if (leafy && detail != Detail.DISTANT && box.maxY() <= ceiling) {
                drawEach(detail, pass, out);
                return;
            }
            if (!built.containsKey(detail)) {
                build(detail, pass);
            }
            Built next = built.containsKey(detail) ? built.get(detail) : shown;
            shown = next;
            for (int i = 0; next != null && i < next.views.size(); i++) {
                out.add(next.shape.parts().get(i), next.views.get(i), pass.distance(box));
            }
        }

        private void build(Detail detail, FrameBudget pass) {
            List<Figure> members = figures;
            double top = ceiling;
            MeshWorker.Job<Merged> job = building.computeIfAbsent(
                    detail,
                    key -> pass.start(() -> {
                        Shape shape = Slicer.below(Figure.merged(members, detail), top);
                        return new Merged(
                                shape,
                                shape.parts().stream()
                                        .map(part -> Meshes.mesh(MeshData.of(part)))
                                        .toList());
                    }));
            pass.take(job, merged -> merged.shape.triangles()).ifPresent(merged -> {
                building.remove(detail);
                built.put(
                        detail,
                        new Built(
                                merged.shape,
                                IntStream.range(0, merged.meshes.size())
                                        .mapToObj(i -> materials.view(
                                                merged.shape.parts().get(i), merged.meshes.get(i)))
                                        .toList()));
            });
        }

        private void forget() {
            built.clear();
            building.clear();
        }

        /** The faint edges of leaves hide whatever is drawn after them, so near trees have to be drawn from the back forwards. */
        private void drawEach(Detail most, FrameBudget pass, DrawList out) {
            for (Figure tree : figures) {
                Box drawn = place.apply(tree.box());
                if (pass.sees(drawn)) {
                    // Leaves start to fade well before a wall would need less detail.
                    double away = tree.reach().remoteness(pass.distance(drawn));
                    Detail deserved = TriangleBudget.deserved(away < LEAVES_FADE ? away : Math.max(1, away));
                    instances.add(tree.placed(), ObjectUtils.max(most, deserved), pass.distance(drawn), out);
                }
            }
        }
    }

    private final Materials materials;
    private final SeparateModels instances;
    private final UnaryOperator<Box> place;
    private final Predicate<Figure> included;
    private final Map<SpatialIndex.Cell<Figure>, Cell> cells = new HashMap<>();
    private long frame;
    private double ceiling = Double.POSITIVE_INFINITY;

    /** {@code place} puts a box where it is drawn. */
    FigureCells(Materials materials, SeparateModels instances, Predicate<Figure> included, UnaryOperator<Box> place) {
        this.instances = instances;
        this.place = place;
        this.materials = materials;
        this.included = included;
    }

    void clear() {
        cells.clear();
    }

    /** These cells hold other figures. */
    void touch(Collection<SpatialIndex.Cell<Figure>> touched) {
        touched.forEach(source -> cells.computeIfPresent(source, (key, cell) -> {
            cell.stale = true;
            return key.values().isEmpty() ? null : cell;
        }));
    }

    /** Cuts the figures off at a height from now on. */
    void cutAt(double height) {
        double lower = Math.min(height, ceiling);
        if (height != ceiling) {
            ceiling = height;
            cells.values().stream().filter(cell -> cell.box.maxY() > lower).forEach(Cell::forget);
        }
    }

    /** Other figures are included. */
    void touchAll() {
        cells.values().forEach(cell -> cell.stale = true);
    }

    /** The cells of the wanted layers that are in sight. */
    List<Cell> inSight(FigureSet figures, Predicate<Layer> wanted, FrameBudget pass) {
        trim();
        frame++;
        List<Cell> found = new ArrayList<>();
        figures.groups()
                .forEach((group, index) -> index.cells(
                        box -> wanted.test(group.layer())
                                && pass.distance(place.apply(box))
                                        <= group.reach().metres()
                                && pass.sees(place.apply(box)),
                        source -> {
                            Cell cell = cells.computeIfAbsent(source, key -> new Cell());
                            if (cell.stale) {
                                cell.update(source);
                            }
                            if (!cell.figures.isEmpty()) {
                                cell.remoteness = group.reach().remoteness(pass.distance(place.apply(cell.box)));
                                cell.seen = frame;
                                found.add(cell);
                            }
                        }));
        return found;
    }

    private void trim() {
        if (cells.values().stream()
                        .flatMap(cell -> cell.built.values().stream())
                        .mapToInt(built -> built.shape.triangles())
                        .sum()
                > KEPT) {
            cells.values().removeIf(cell -> cell.seen != frame);
            cells.values().forEach(cell -> cell.built.values().removeIf(built -> built != cell.shown));
        }
    }
}
