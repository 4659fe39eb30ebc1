package app.turnstone.generate.town;

import app.turnstone.assets.Asset;
import app.turnstone.example.Arrangement;
import app.turnstone.example.Examples;
import app.turnstone.example.Placement;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;

/** What a farm, a base or a works has besides its lots: fields, or paved ground within a fence. */
final class Compound {
    /** In metres. */
    private static final double FIELD_WIDTH = 44;

    private static final double FIELD_DEPTH = 28;
    private static final double FENCE_GAP = 3;
    private static final double OPENING = 11;
    private static final double CELL = 12;

    private Compound() {}

    static void finish(
            TownLayout layout, TownKind kind, Examples examples, ModelSource models, RandomGenerator random) {
        Optional<Fence> fence = examples.lots(kind.uses::contains).stream()
                .flatMap(lot -> lot.fence().flatMap(examples::usable).stream())
                .collect(Collectors.groupingBy(Asset::internalName, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparingInt(List::size))
                .flatMap(alike -> Fence.of(alike.get(0), models));
        Consumer<Stream<Placement>> add =
                pieces -> layout.add(examples.used(new Arrangement("", pieces.toList(), List.of())));
        if (kind == TownKind.FARM) {
            for (int attempt = 0, fields = 0; attempt < 120 && fields < 3; attempt++) {
                double reach = 20 + attempt / 2.0;
                Rectangle2D field = rounded(
                        new Rectangle2D.Double(
                                random.nextDouble(-reach, reach) - FIELD_WIDTH / 2,
                                random.nextDouble(-reach, reach) - FIELD_DEPTH / 2,
                                FIELD_WIDTH,
                                FIELD_DEPTH),
                        fence);
                if (Stream.concat(layout.taken.stream(), layout.approaches.stream())
                                .noneMatch(TownGround.grown(field, 2)::intersects)
                        && layout.ground.isOpen(field)) {
                    fields++;
                    layout.addClearing(field);
                    layout.paints.add(new TownLayout.Paint(TownGround.grown(field, -3), "Farm"));
                    fence.ifPresent(it -> add.accept(around(field, it).skip(1)));
                    if (fields % 2 == 1) {
                        add.accept(harvest(field, examples, random));
                    }
                }
            }
        } else if (kind == TownKind.MILITARY || kind == TownKind.INDUSTRY) {
            Rectangle2D yard = rounded(
                    TownGround.grown(
                            layout.taken.stream()
                                    .reduce(Rectangle2D::createUnion)
                                    .orElseThrow(),
                            FENCE_GAP),
                    fence);
            // Where water or a slope cuts into the yard, the fence ends there.
            List<Rectangle2D> open = cells(yard).filter(layout.ground::isOpen).toList();
            open.forEach(layout::addClearing);
            layout.paints.clear();
            open.forEach(cell ->
                    layout.paints.add(new TownLayout.Paint(cell, kind == TownKind.MILITARY ? "Road" : "Gravel")));
            fence.ifPresent(it -> add.accept(around(yard, it)
                    .filter(piece -> Math.abs(piece.pose().position().z()) > OPENING + it.length() / 2
                            && open.stream()
                                    .anyMatch(cell ->
                                            TownGround.gap(cell, piece.pose().position()) < 0.5))));
        }
    }

    private static Rectangle2D rounded(Rectangle2D area, Optional<Fence> fence) {
        double width = fence.map(it -> it.rounded(area.getWidth())).orElse(area.getWidth());
        double depth = fence.map(it -> it.rounded(area.getHeight())).orElse(area.getHeight());
        return new Rectangle2D.Double(area.getCenterX() - width / 2, area.getCenterY() - depth / 2, width, depth);
    }

    private static Stream<Placement> around(Rectangle2D area, Fence fence) {
        Vec3 first = Vec3.of(area.getMinX(), 0, area.getMinY());
        return fence.along(
                first,
                Vec3.of(area.getMaxX(), 0, area.getMinY()),
                Vec3.of(area.getMaxX(), 0, area.getMaxY()),
                Vec3.of(area.getMinX(), 0, area.getMaxY()),
                first);
    }

    private static Stream<Rectangle2D> cells(Rectangle2D area) {
        int across = (int) Math.ceil(area.getWidth() / CELL);
        int along = (int) Math.ceil(area.getHeight() / CELL);
        double width = area.getWidth() / across;
        double depth = area.getHeight() / along;
        return IntStream.range(0, across * along)
                .mapToObj(i -> new Rectangle2D.Double(
                        area.getX() + width * (i % across),
                        area.getY() + depth * Math.floorDiv(i, across),
                        width,
                        depth));
    }

    /** Bales of one kind, in loose rows. */
    private static Stream<Placement> harvest(Rectangle2D field, Examples examples, RandomGenerator random) {
        return examples
                .first(map -> map.harvest().isEmpty()
                        ? Optional.<Placement>empty()
                        : Optional.of(
                                map.harvest().get(random.nextInt(map.harvest().size()))))
                .stream()
                .flatMap(bale -> examples.usable(bale.asset()).stream()
                        .flatMap(asset -> cells(TownGround.grown(field, -3))
                                .filter(cell -> random.nextInt(5) > 0)
                                .map(cell -> new Placement(
                                        asset,
                                        bale.pose()
                                                .transformed(new Matrix4d()
                                                        .translation(
                                                                cell.getCenterX() + random.nextDouble(-2, 2),
                                                                0,
                                                                cell.getCenterY() + random.nextDouble(-2, 2))
                                                        .rotateY(random.nextDouble(Math.PI)))))));
    }
}
