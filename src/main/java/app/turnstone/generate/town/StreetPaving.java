package app.turnstone.generate.town;

import app.turnstone.example.Arrangement;
import app.turnstone.example.Examples;
import app.turnstone.example.Placement;
import app.turnstone.example.StreetPiece;
import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.things.Pose;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays the piece that fits each square of street, with what stood on such a piece in the examples. */
final class StreetPaving {
    /** Half the width of the lane that stays clear for a car, and the heights between which it does, in metres. */
    private static final double LANE = 2.4;

    private static final double LOW = 0.35;
    private static final double HIGH = 3.5;

    private final List<StreetPiece> pieces;
    private final Examples examples;
    private final ModelSource models;

    StreetPaving(Examples examples, ModelSource models) {
        this.examples = examples;
        this.models = models;
        pieces = examples.streets();
    }

    /** Nothing unless there is a straight piece. */
    OptionalDouble side() {
        return pieces.stream()
                .filter(piece -> piece.cap() < 0 && (piece.open() == 0b0101 || piece.open() == 0b1010))
                .mapToDouble(StreetPiece::side)
                .findFirst();
    }

    void pave(StreetGrid grid, TownLayout layout, RandomGenerator random) {
        grid.squares.keySet().forEach(square -> layout.addWay(grid.area(square)));
        grid.squares.forEach((square, links) -> {
            int end = grid.deadEnd(square);
            int open = end < 0 ? links : links | 1 << end;
            Vec3 centre = Vec3.of(square.x() * grid.side, 0, square.y() * grid.side);
            layout.addVerge(paved(grid.area(square), open));
            Fit fit = best(open, end, random);
            Pose pose = Pose.at(centre.withY(fit.piece.height())).withYaw(90 * fit.turns);
            layout.surface = fit.piece.height()
                    + models.model(fit.piece.asset())
                            .map(model -> model.box().maxY())
                            .orElse(0f);
            layout.add(examples.used(new Arrangement(
                    "", List.of(new Placement(examples.usable(fit.piece.asset()).orElseThrow(), pose)), List.of())));
            Arrangement dressing = examples.varied(
                            examples.restricted(fit.piece
                                    .dressings()
                                    .get(random.nextInt(fit.piece.dressings().size()))),
                            random)
                    .transformed(pose.matrix());
            layout.add(examples.used(withLanesClear(dressing, centre, open, grid.side)));
            if (end >= 0) {
                layout.addGate(
                        centre.plus(Vec3.of(StreetGrid.EAST[end], 0, StreetGrid.NORTH[end])
                                .times(grid.side / 2)),
                        end);
            }
        });
    }

    /** A bend's piece leaves the outer corner of its square to the grass. */
    private static Rectangle2D paved(Rectangle2D square, int open) {
        double spare = Integer.bitCount(open) == 2 && open != 0b0101 && open != 0b1010 ? 0.3 * square.getWidth() : 0;
        return new Rectangle2D.Double(
                square.getX() + spare * (open >> 1 & 1),
                square.getY() + spare * (open & 1),
                square.getWidth() - spare,
                square.getHeight() - spare);
    }

    private record Fit(StreetPiece piece, int turns) {
        int open() {
            return (piece.open() << turns | piece.open() >> (4 - turns)) & 0b1111;
        }

        int cap() {
            return piece.cap() < 0 ? -1 : (piece.cap() + turns) % 4;
        }
    }

    /** Where the examples lack the very piece, the one that closes fewest streets. */
    private Fit best(int open, int end, RandomGenerator random) {
        int first = random.nextInt(4);
        return pieces.stream()
                .flatMap(piece -> IntStream.range(first, first + 4).mapToObj(turns -> new Fit(piece, turns % 4)))
                .min(Comparator.comparingInt(fit -> 8 * Integer.bitCount(open & ~fit.open())
                        + 3 * Integer.bitCount(fit.open() & ~open)
                        + (fit.cap() == end ? 0 : fit.cap() < 0 ? 1 : 2)))
                .orElseThrow();
    }

    /** Without the wrecks and barriers that would stop a car, and what lay on those. */
    private Arrangement withLanesClear(Arrangement dressing, Vec3 centre, int open, double side) {
        List<Box> lanes = IntStream.range(0, 4)
                .filter(way -> (open >> way & 1) != 0)
                .mapToObj(way -> Box.around(centre, Vec3.of(LANE, 0, LANE))
                        .union(Box.around(
                                centre.plus(Vec3.of(StreetGrid.EAST[way], 0, StreetGrid.NORTH[way])
                                        .times(side)),
                                Vec3.of(LANE, 0, LANE))))
                .map(lane ->
                        new Box(lane.minX(), (float) (LOW + 0.3), lane.minZ(), lane.maxX(), (float) HIGH, lane.maxZ()))
                .toList();
        List<Box> removed = new ArrayList<>();
        Arrangement clear = dressing.withObjects(object -> models.model(object.asset())
                .map(model -> PlacedModel.at(model, object.pose(), 0))
                .filter(placed -> {
                    boolean[] blocks = {false};
                    placed.triangles((a, b, c) -> blocks[0] |= lanes.stream()
                            .anyMatch(
                                    Box.of(Stream.of(a, b, c).map(at -> new Vec3(at.x(), at.y(), at.z())))
                                            ::intersects));
                    return blocks[0] && removed.add(placed.box().grown(0.3));
                })
                .isEmpty());
        Predicate<Pose> stays = pose -> pose.position().y() < LOW + 0.3
                || removed.stream()
                        .allMatch(box -> box.distanceTo(pose.position().toVector()) > 0);
        return clear.withObjects(object -> stays.test(object.pose())).withPoints(point -> stays.test(point.pose()));
    }
}
