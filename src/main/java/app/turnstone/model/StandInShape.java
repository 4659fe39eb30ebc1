package app.turnstone.model;

import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.ShapeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The shapes of stand-ins. Each fills a unit box that stands on the origin, with its upper faces listed last. */
public enum StandInShape {
    BOX(shape().frustum(4, 0, 1, 1, 1, StandInShape.OWN).floor()),
    BLOCK(shape().frustum(4, 0, 0.94, 1, 1, StandInShape.OWN).floor().frustum(4, 0.94, 1, 1, 0.94, 0x77797C)),
    HOUSE(shape().frustum(4, 0, 0.62, 0.92, 0.92, StandInShape.OWN).gable(0.62, 0x8A4F43)),
    TENT(shape().gable(0, StandInShape.OWN)),
    VEHICLE(shape().frustum(4, 0.1, 0.58, 1, 1, StandInShape.OWN).frustum(4, 0.58, 1, 0.68, 0.5, 0x44525E)),
    CYLINDER(shape().frustum(7, 0, 1, 1, 1, StandInShape.OWN)),
    POLE(shape().frustum(3, 0, 0.92, 0.35, 0.25, StandInShape.OWN).frustum(4, 0.92, 1, 1, 1, StandInShape.OWN)),
    PERSON(shape().frustum(4, 0, 0.76, 0.8, 1, StandInShape.OWN).frustum(4, 0.78, 1, 0.65, 0.65, 0xE5B99A)),
    ROCK(shape().frustum(5, 0, 0.5, 0.6, 1, StandInShape.OWN).frustum(5, 0.5, 1, 1, 0.5, StandInShape.OWN)),
    BUSH(shape().frustum(5, 0, 0.55, 0.6, 1, StandInShape.OWN).frustum(5, 0.55, 1, 1, 0, StandInShape.OWN)),
    SNAG(shape().frustum(3, 0, 1, 0.35, 0, StandInShape.OWN).frustum(3, 0.45, 0.75, 0, 0.9, StandInShape.OWN)),
    CONIFER(shape().trunk()
            .frustum(5, 0.16, 0.72, 1, 0, StandInShape.OWN)
            .frustum(5, 0.48, 1, 0.66, 0, StandInShape.OWN)),
    FROST(shape().trunk().frustum(5, 0.16, 0.72, 1, 0, StandInShape.OWN).frustum(5, 0.5, 1, 0.62, 0, 0xA9C4BE)),
    BROADLEAF(shape().trunk()
            .frustum(5, 0.26, 0.5, 0, 1, StandInShape.OWN)
            .frustum(5, 0.5, 0.84, 1, 0.72, StandInShape.OWN)
            .frustum(5, 0.84, 1, 0.72, 0, StandInShape.OWN)),
    GEM(shape().frustum(4, 0, 0.55, 0, 1, StandInShape.OWN).frustum(4, 0.55, 1, 1, 0, StandInShape.OWN)),
    ARROW(shape().arrow()),
    PIN(shape().frustum(4, 0, 0.8, 0, 1, StandInShape.OWN).frustum(4, 0.8, 1, 1, 0, StandInShape.OWN));

    /** Stands for the figure's own colour. */
    static final int OWN = -1;

    /** A triangle whose front is the side that (b - a) x (c - a) points to. */
    record Face(Vector3fc a, Vector3fc b, Vector3fc c, int colour) {}

    private final List<Face> faces;

    StandInShape(Builder builder) {
        faces = List.copyOf(builder.faces);
    }

    public Shape inColour(int colour) {
        ShapeBuilder shape = new ShapeBuilder();
        faces.forEach(face -> shape.add(face.a, face.b, face.c, face.colour == OWN ? colour : face.colour));
        return shape.build();
    }

    private static Builder shape() {
        return new Builder();
    }

    private static final class Builder {
        private final List<Face> faces = new ArrayList<>();
        /** The lid of the last frustum, which the next one may make needless. */
        private List<Face> lid = List.of();

        /** Sides from one height and width to another, with a lid. Four sides make a square, more a circle. */
        Builder frustum(int sides, double bottom, double top, double bottomWidth, double topWidth, int colour) {
            if (!lid.isEmpty() && lid.get(0).a().equals(corner(sides, 0, bottom, bottomWidth), 1e-5f)) {
                faces.removeAll(lid);
            }
            for (int i = 0; i < sides; i++) {
                if (bottomWidth > 0) {
                    faces.add(new Face(
                            corner(sides, i, bottom, bottomWidth),
                            corner(sides, i + 1, bottom, bottomWidth),
                            corner(sides, i + 1, top, topWidth),
                            colour));
                }
                if (topWidth > 0) {
                    faces.add(new Face(
                            corner(sides, i, bottom, bottomWidth),
                            corner(sides, i + 1, top, topWidth),
                            corner(sides, i, top, topWidth),
                            colour));
                }
            }
            lid = IntStream.range(1, topWidth > 0 ? sides - 1 : 0)
                    .mapToObj(i -> new Face(
                            corner(sides, 0, top, topWidth),
                            corner(sides, i, top, topWidth),
                            corner(sides, i + 1, top, topWidth),
                            colour))
                    .toList();
            faces.addAll(lid);
            return this;
        }

        private static Vector3f corner(int sides, int index, double height, double width) {
            double angle = 2 * Math.PI * (index + 0.5) / sides;
            double radius = width * (sides == 4 ? Math.sqrt(0.5) : 0.5);
            return new Vector3f((float) (radius * Math.sin(angle)), (float) height, (float) (radius * Math.cos(angle)));
        }

        Builder trunk() {
            return frustum(3, 0, 0.6, 0.2, 0, 0x5E4632);
        }

        /** Closes a box from below, since objects are also placed upside down. */
        Builder floor() {
            faces.add(0, new Face(corner(4, 0, 0, 1), corner(4, 2, 0, 1), corner(4, 1, 0, 1), OWN));
            faces.add(0, new Face(corner(4, 0, 0, 1), corner(4, 3, 0, 1), corner(4, 2, 0, 1), OWN));
            return this;
        }

        /** A roof from this height up, with its ridge along z. */
        Builder gable(double eaves, int colour) {
            Vector3f north = new Vector3f(0, 1, 0.5f);
            Vector3f south = new Vector3f(0, 1, -0.5f);
            Vector3f[] c =
                    IntStream.range(0, 4).mapToObj(i -> corner(4, i, eaves, 1)).toArray(Vector3f[]::new);
            faces.addAll(List.of(
                    new Face(c[3], c[0], north, OWN),
                    new Face(c[1], c[2], south, OWN),
                    new Face(c[0], c[1], south, colour),
                    new Face(c[0], south, north, colour),
                    new Face(c[2], c[3], north, colour),
                    new Face(c[2], north, south, colour)));
            return this;
        }

        /** An arrowhead that points along +z. */
        Builder arrow() {
            Vector3f tip = new Vector3f(0, 0.15f, 0.5f);
            Vector3f top = new Vector3f(0, 1, -0.3f);
            Vector3f left = new Vector3f(-0.5f, 0.15f, -0.5f);
            Vector3f right = new Vector3f(0.5f, 0.15f, -0.5f);
            faces.addAll(List.of(
                    new Face(left, right, tip, OWN),
                    new Face(right, left, top, OWN),
                    new Face(tip, right, top, OWN),
                    new Face(left, tip, top, OWN)));
            return this;
        }
    }
}
