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
import app.turnstone.render.figure.TreeCards;
import app.turnstone.render.figure.TriangleBudget;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import org.jspecify.annotations.Nullable;

/** Some of a level's figures, merged into a few meshes for each cell of their index and each level of detail. */
final class FigureCells {
    /** Meshes that are out of sight are kept until there are this many triangles in all. */
    private static final int KEPT = 3 * TriangleBudget.TRIANGLES / 2;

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
        private List<Figure> merged = List.of();
        private final Wood wood = new Wood(painter, materials);
        private double remoteness;
        private long seen;

        private void update(SpatialIndex.Cell<Figure> source) {
            List<Figure> now = source.values().stream().filter(included).toList();
            if (now.size() != figures.size()
                    || IntStream.range(0, now.size()).anyMatch(i -> now.get(i) != figures.get(i))) {
                figures = now;
                box = now.stream().map(Figure::box).reduce(Box.NONE, Box::union);
                regroup();
            }
            stale = false;
        }

        /** A tree that the slice cuts is merged with the rest, which are cut there. */
        private void regroup() {
            built.clear();
            building.clear();
            Map<Boolean, List<Figure>> leafy = figures.stream()
                    .collect(Collectors.partitioningBy(
                            figure -> hasCards && figure.box().maxY() <= ceiling && TreeCards.suits(figure)));
            merged = leafy.getOrDefault(false, List.of());
            wood.setTrees(leafy.getOrDefault(true, List.of()));
            for (Detail detail : Detail.values()) {
                triangles[detail.ordinal()] = wood.triangles(detail)
                        + merged.stream()
                                .mapToInt(figure -> figure.shape(detail).triangles())
                                .sum();
            }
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
            wood.draw(detail == Detail.FINE, box, pass, instances, out);
            if (merged.isEmpty()) {
                shown = null;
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
            List<Figure> members = merged;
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
            pass.take(job, done -> done.shape.triangles()).ifPresent(done -> {
                building.remove(detail);
                built.put(
                        detail,
                        new Built(
                                done.shape,
                                IntStream.range(0, done.meshes.size())
                                        .mapToObj(i -> materials.view(
                                                done.shape.parts().get(i), done.meshes.get(i)))
                                        .toList()));
            });
        }
    }

    private TreeCards painter = new TreeCards();
    private final boolean hasCards;
    private final Materials materials;
    private final SeparateModels instances;
    private final UnaryOperator<Box> place;
    private final Predicate<Figure> included;
    private final Map<SpatialIndex.Cell<Figure>, Cell> cells = new HashMap<>();
    private long frame;
    private double ceiling = Double.POSITIVE_INFINITY;

    /** {@code place} puts a box where it is drawn. Trees can be cards only where that does not turn them. */
    FigureCells(
            Materials materials,
            SeparateModels instances,
            Predicate<Figure> included,
            UnaryOperator<Box> place,
            boolean hasCards) {
        this.hasCards = hasCards;
        this.instances = instances;
        this.place = place;
        this.materials = materials;
        this.included = included;
    }

    void clear() {
        painter = new TreeCards();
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
            cells.values().stream().filter(cell -> cell.box.maxY() > lower).forEach(Cell::regroup);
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
