package app.turnstone.model;

import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.ShapeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The shapes of stand-ins. Each fills a unit box that stands on the origin, with its front towards -z. */
public enum StandInShape {
    BOX(shape().frustum(4, 0, 1, 1, 1, StandInShape.OWN).floor()),
    BLOCK(shape().frustum(4, 0, 0.94, 1, 1, StandInShape.OWN).floor().frustum(4, 0.94, 1, 1, 0.94, 0x77797C)),
    HOUSE(shape().frustum(4, 0, 0.62, 0.92, 0.92, StandInShape.OWN)
            .gable(0.62, 0x8A4F43)
            .fromNear()
            .frustum(4, 0, 0.1, 0.94, 0.94, 0x8C8882)
            .block(0.2, 0.27, 0.7, 1, 0.14, 0.2, 0x7A6A62)
            .block(-0.07, 0.07, 0.08, 0.42, -0.475, -0.45, 0x5B4030)
            .block(-0.13, 0.13, 0, 0.1, -0.5, -0.46, 0x9C9892)
            .windows(0.46, 0.26, 0.46, -0.27, 0.27)
            .block(-0.05, 0.05, 0.68, 0.8, -0.505, 0.505, StandInShape.GLASS)),
    BARN(shape().frustum(4, 0, 0.55, 0.94, 0.94, StandInShape.OWN)
            .gable(0.55, 0x55585C)
            .fromNear()
            .block(-0.22, 0.22, 0, 0.47, -0.478, 0.478, 0xE8E2D4)
            .block(-0.2, -0.008, 0, 0.44, -0.484, 0.484, 0x6E3328)
            .block(0.008, 0.2, 0, 0.44, -0.484, 0.484, 0x6E3328)
            .block(-0.07, 0.07, 0.62, 0.77, -0.505, 0.505, 0xE8E2D4)
            .block(-0.478, 0.478, 0.28, 0.38, -0.3, -0.2, StandInShape.GLASS)
            .block(-0.478, 0.478, 0.28, 0.38, 0.2, 0.3, StandInShape.GLASS)),
    LIGHTHOUSE(shape().frustum(8, 0, 0.2, 1, 0.9, StandInShape.OWN)
            .frustum(8, 0.2, 0.4, 0.9, 0.8, 0xB8433A)
            .frustum(8, 0.4, 0.6, 0.8, 0.7, StandInShape.OWN)
            .frustum(8, 0.6, 0.8, 0.7, 0.6, 0xB8433A)
            .frustum(8, 0.8, 0.83, 0.6, 0.9, 0x3C4046)
            .frustum(8, 0.83, 0.92, 0.46, 0.46, 0xF6E7A1)
            .frustum(8, 0.92, 1, 0.62, 0, 0x3C4046)),
    WATER_TOWER(shape().frustum(4, 0, 0.6, 0.1, 0.1, 0x6A6E73)
            .frustum(8, 0.54, 0.62, 0.3, 1, StandInShape.OWN)
            .frustum(8, 0.62, 0.88, 1, 1, StandInShape.OWN)
            .frustum(8, 0.88, 1, 1, 0, 0x5F7F96)
            .fromNear()
            .block(-0.34, -0.29, 0, 0.62, -0.34, -0.29, 0x6A6E73)
            .block(0.29, 0.34, 0, 0.62, -0.34, -0.29, 0x6A6E73)
            .block(-0.34, -0.29, 0, 0.62, 0.29, 0.34, 0x6A6E73)
            .block(0.29, 0.34, 0, 0.62, 0.29, 0.34, 0x6A6E73)
            .block(-0.33, 0.33, 0.29, 0.305, -0.33, 0.33, 0x6A6E73)),
    TENT(shape().gable(0, StandInShape.OWN)),
    VEHICLE(shape().frustum(4, 0.1, 0.58, 1, 1, StandInShape.OWN).frustum(4, 0.58, 1, 0.68, 0.5, 0x44525E)),
    CYLINDER(shape().frustum(7, 0, 1, 1, 1, StandInShape.OWN)),
    POLE(shape().frustum(3, 0, 0.92, 0.35, 0.25, StandInShape.OWN).frustum(4, 0.92, 1, 1, 1, StandInShape.OWN)),
    PERSON(shape().block(-0.3, 0.3, 0, 0.38, -0.22, 0.22, 0x3F4A5A)
            .block(-0.32, 0.32, 0.38, 0.74, -0.26, 0.26, 0x7C8794)
            .block(-0.26, 0.26, 0.74, 0.94, -0.36, 0.36, StandInShape.OWN)
            .block(-0.28, 0.28, 0.94, 1, -0.4, 0.4, StandInShape.HAIR)
            .fromNear()
            .block(-0.5, -0.32, 0.38, 0.72, -0.16, 0.16, StandInShape.OWN)
            .block(0.32, 0.5, 0.38, 0.72, -0.16, 0.16, StandInShape.OWN)
            .block(-0.28, 0.28, 0.8, 0.94, 0.2, 0.4, StandInShape.HAIR)
            .block(-0.16, -0.07, 0.85, 0.88, -0.38, -0.36, 0x202020)
            .block(0.07, 0.16, 0.85, 0.88, -0.38, -0.36, 0x202020)),
    ROCK(shape().frustum(5, 0, 0.5, 0.6, 1, StandInShape.OWN).frustum(5, 0.5, 1, 1, 0.5, StandInShape.OWN)),
    BUSH(shape().frustum(5, 0, 0.55, 0.6, 1, StandInShape.OWN).frustum(5, 0.55, 1, 1, 0, StandInShape.OWN)),
    SNAG(shape().frustum(3, 0, 1, 0.35, 0, StandInShape.OWN).frustum(3, 0.45, 0.75, 0, 0.9, StandInShape.OWN)),
    CONIFER(shape().trunk()
            .frustum(5, 0.16, 0.72, 1, 0, StandInShape.OWN)
            .frustum(5, 0.48, 1, 0.66, 0, StandInShape.OWN)
            .fromNear()
            .frustum(7, 0.32, 0.8, 0.86, 0, StandInShape.OWN)
            .frustum(7, 0.66, 1, 0.48, 0, StandInShape.OWN)),
    FROST(shape().trunk().frustum(5, 0.16, 0.72, 1, 0, StandInShape.OWN).frustum(5, 0.5, 1, 0.62, 0, 0xA9C4BE)),
    BROADLEAF(shape().trunk()
            .frustum(5, 0.26, 0.5, 0, 1, StandInShape.OWN)
            .frustum(5, 0.5, 0.84, 1, 0.72, StandInShape.OWN)
            .frustum(5, 0.84, 1, 0.72, 0, StandInShape.OWN)),
    GEM(shape().frustum(4, 0, 0.55, 0, 1, StandInShape.OWN).frustum(4, 0.55, 1, 1, 0, StandInShape.OWN)),
    ARROW(shape().arrow()),
    CAR(shape().block(-0.5, 0.5, 0, 0.5, -0.5, 0.5, StandInShape.OWN)
            .block(-0.42, 0.42, 0.5, 1, -0.4, 0.1, StandInShape.OWN)
            .block(-0.36, 0.36, 0.55, 0.92, 0.1, 0.11, StandInShape.GLASS)),
    BEAST(shape().block(-0.35, 0.35, 0, 0.65, -0.5, 0.25, StandInShape.OWN)
            .block(-0.25, 0.25, 0.5, 1, 0.15, 0.5, StandInShape.OWN)),
    FLAG(shape().block(-0.03, 0.03, 0, 1, -0.2, 0.2, StandInShape.OWN)
            .block(0.03, 0.5, 0.7, 1, -0.08, 0.08, StandInShape.OWN)),
    PIN(shape().frustum(4, 0, 0.8, 0, 1, StandInShape.OWN).frustum(4, 0.8, 1, 1, 0, StandInShape.OWN));

    /** Stands for the figure's own colour. */
    static final int OWN = -1;

    /** Stands for a person's hair. */
    static final int HAIR = -2;

    private static final int GLASS = 0x4F6F86;

    /** A triangle whose front is the side that (b - a) x (c - a) points to. */
    record Face(Vector3fc a, Vector3fc b, Vector3fc c, int colour) {}

    private final List<Face> faces;

    /** How many of the faces are seen from afar. */
    private final int rough;

    StandInShape(Builder builder) {
        faces = List.copyOf(builder.faces);
        rough = Math.min(faces.size(), builder.rough);
    }

    /** From near, it has its doors and windows too. */
    public Shape inColours(int colour, int hair, boolean near) {
        ShapeBuilder shape = new ShapeBuilder();
        faces.subList(0, near ? faces.size() : rough)
                .forEach(face -> shape.add(
                        face.a,
                        face.b,
                        face.c,
                        face.colour == OWN ? colour : face.colour == HAIR ? hair : face.colour));
        return shape.build();
    }

    private static Builder shape() {
        return new Builder();
    }

    private static final class Builder {
        private final List<Face> faces = new ArrayList<>();
        private int rough = Integer.MAX_VALUE;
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

        /** What follows is drawn only from near. */
        Builder fromNear() {
            rough = faces.size();
            lid = List.of();
            return this;
        }

        /** A box without a floor. */
        Builder block(double west, double east, double bottom, double top, double south, double north, int colour) {
            Matrix4x3f place = new Matrix4x3f()
                    .translate((float) (west + east) / 2, 0, (float) (south + north) / 2)
                    .scale((float) (east - west), 1, (float) (north - south));
            UnaryOperator<Vector3fc> move = point -> place.transformPosition(point, new Vector3f());
            shape().frustum(4, bottom, top, 1, 1, colour)
                    .faces
                    .forEach(face ->
                            faces.add(new Face(move.apply(face.a), move.apply(face.b), move.apply(face.c), colour)));
            return this;
        }

        /** On all four walls, which lie so far from the middle, at each of these places along them. */
        Builder windows(double wall, double bottom, double top, double... places) {
            for (double at : places) {
                block(at - 0.07, at + 0.07, bottom, top, -wall - 0.006, wall + 0.006, GLASS);
                block(-wall - 0.006, wall + 0.006, bottom, top, at - 0.07, at + 0.07, GLASS);
            }
            return this;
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
