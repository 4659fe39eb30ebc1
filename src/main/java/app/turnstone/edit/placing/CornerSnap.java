package app.turnstone.edit.placing;

import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Surfaces;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes modular pieces meet exactly, by the corners and edges of their boxes. */
public final class CornerSnap {
    /** How far to move, and the point of the other object that is then met. */
    public record Fit(Vec3 by, Vec3 point) {}

    private CornerSnap() {}

    /** The shortest move within reach that puts one of these corners on another object's corner, or failing that on its edge. */
    public static Optional<Fit> of(List<Vec3> corners, Surfaces among, double reach) {
        List<List<Vec3>> others = among.site().within(Box.of(corners.stream()).grown(reach)).stream()
                .filter(body -> body.isSolid() && among.counts().test(body))
                .map(body -> body.placed().corners())
                .toList();
        return nearest(corners, reach, corner -> others.stream().flatMap(List::stream))
                .or(() -> nearest(corners, reach, corner -> others.stream().flatMap(box -> onEdges(box, corner))));
    }

    private static Optional<Fit> nearest(List<Vec3> corners, double reach, Function<Vec3, Stream<Vec3>> targets) {
        return corners.stream()
                .flatMap(corner -> targets.apply(corner).map(target -> new Fit(target.minus(corner), target)))
                .filter(fit -> fit.by.length() <= reach)
                .min(Comparator.comparingDouble(fit -> fit.by.length()));
    }

    /** Two corners share an edge where their numbers differ in one bit. */
    private static Stream<Vec3> onEdges(List<Vec3> box, Vec3 point) {
        return IntStream.range(0, 8)
                .boxed()
                .flatMap(from -> IntStream.of(1, 2, 4)
                        .filter(bit -> (from & bit) == 0)
                        .mapToObj(bit -> {
                            Vec3 edge = box.get(from | bit).minus(box.get(from));
                            double share = edge.toVector()
                                            .dot(point.minus(box.get(from)).toVector())
                                    / Math.max(1e-12, edge.toVector().lengthSquared());
                            return box.get(from).plus(edge.times(Math.max(0, Math.min(1, share))));
                        }));
    }
}
