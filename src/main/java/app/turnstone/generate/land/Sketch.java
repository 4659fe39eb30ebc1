package app.turnstone.generate.land;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Course;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.level.value.Vec3;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the user has drawn for new land to follow. Whatever is not drawn is left to the seed. */
public record Sketch(List<Mark> marks) {
    public static final Sketch NONE = new Sketch(List.of());

    /** What a line stands for. A coast and a flat site are outlines, closed by a straight line. */
    public enum Kind {
        COAST("Coast"),
        RIDGE("Ridge"),
        RIVER("River"),
        FLAT("Flat site");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }

        public boolean isOutline() {
            return this == COAST || this == FLAT;
        }
    }

    /** One line, of at least two points. */
    public record Mark(Kind kind, List<Vec3> points) {
        /** A round outline. */
        public static Mark circle(Kind kind, Vec3 centre, double radius) {
            return new Mark(
                    kind,
                    IntStream.range(0, 24)
                            .mapToObj(i -> centre.plus(Vec3.of(
                                    radius * Math.sin(i * Math.PI / 12), 0, radius * Math.cos(i * Math.PI / 12))))
                            .toList());
        }

        /** The metres to its line from each point of a grid; for an outline, negative outside. */
        HeightField distances(HeightField grid) {
            HeightField distance = grid.blank().set(index -> 1e5);
            Course course = new Course(
                    kind.isOutline()
                            ? Stream.concat(points.stream(), Stream.of(points.get(0)))
                                    .toList()
                            : points);
            for (double along = 0; along <= course.length(); along += grid.spacing / 4) {
                Vec3 at = course.at(along);
                grid.within(
                        Box.around(at, Vec3.all(2 * grid.spacing)),
                        index -> distance.values[index] = (float) Math.min(
                                distance.values[index], Math.hypot(grid.x(index) - at.x(), grid.z(index) - at.z())));
            }
            distance.spread();
            Path2D.Double outline = new Path2D.Double();
            outline.moveTo(points.get(0).x(), points.get(0).z());
            points.forEach(point -> outline.lineTo(point.x(), point.z()));
            return distance.set(index -> !kind.isOutline() || outline.contains(grid.x(index), grid.z(index))
                    ? distance.values[index]
                    : -distance.values[index]);
        }
    }

    public Sketch plus(Mark mark) {
        return new Sketch(Stream.concat(marks.stream(), Stream.of(mark)).toList());
    }

    List<Mark> of(Kind kind) {
        return marks.stream().filter(mark -> mark.kind == kind).toList();
    }

    /** For lines, the metres to the nearest; for outlines, the metres inside any. Nothing where none is drawn. */
    Optional<HeightField> distances(Kind kind, HeightField grid) {
        return of(kind).stream()
                .map(mark -> mark.distances(grid))
                .reduce((a, b) -> a.set(index -> kind.isOutline()
                        ? Math.max(a.values[index], b.values[index])
                        : Math.min(a.values[index], b.values[index])));
    }
}
