package app.turnstone.generate.roads;

import app.turnstone.base.Progress;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.geometry.field.IndexQueue;
import app.turnstone.level.value.Vec3;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2d;

/**
 * A* over places and sixteen headings. Each step turns no more than the tightest bend allows. It also carries the road's height,
 * which follows the ground as fast as the steepest slope lets it; what is left between the two is paid for as cut or fill.
 */
final class RouteSearch {
    private static final int HEADINGS = 16;
    /** One step of each heading, in pairs of the ground's points. */
    private static final int[] EAST = {0, 1, 1, 2, 1, 2, 1, 1, 0, -1, -1, -2, -1, -2, -1, -1};

    private static final int[] NORTH = {1, 2, 1, 1, 0, -1, -1, -2, -1, -2, -1, -1, 0, 1, 1, 2};
    /** The deepest cut and the highest fill, in metres. */
    private static final double MOST_EARTH = 9;
    /** A little over what a metre of easy road costs: the search is far quicker for it, and the road hardly worse. */
    private static final double HASTE = 1.5;

    private static final double MOST_WINDING = 8.5;
    /** How far a bridge's ends lie from the water, and its deck over it, in metres. */
    static final double ABUTMENT = 13;

    static final double HEADROOM = 1.8;

    private final RouteGround ground;
    private final HeightField heights;
    private final Optional<BridgeKit> kit;
    private final double slope;
    private final RoadEnd from;
    private final RoadEnd to;
    private final int start;
    private final int columns;
    private final double[] lengths = new double[HEADINGS];
    /** What it costs to turn from one heading to another; infinite where the bend would be too tight. */
    private final double[][] turns = new double[HEADINGS][HEADINGS];

    private final float[] costs;
    private final float[] levels;
    private final int[] parents;
    /** How far the road has lately turned one way, in headings. It may not wind round to cross itself. */
    private final float[] windings;

    private final BitSet settled = new BitSet();
    private final BitSet bridged = new BitSet();
    private final IndexQueue queue = new IndexQueue();

    /** {@code slope} is a rise for each metre. */
    RouteSearch(RouteGround ground, Optional<BridgeKit> kit, double slope, double bend, RoadEnd from, RoadEnd to) {
        this.ground = ground;
        this.kit = kit;
        this.slope = slope;
        this.from = from;
        this.to = to;
        heights = ground.heights;
        start = heights.index(from.at().x(), from.at().z());
        columns = heights.width / 2 + 1;
        int states = columns * (heights.depth / 2 + 1) * HEADINGS;
        costs = new float[states];
        levels = new float[states];
        parents = new int[states];
        windings = new float[states];
        Arrays.setAll(lengths, heading -> 2 * heights.spacing * Math.hypot(EAST[heading], NORTH[heading]));
        for (int a = 0; a < HEADINGS; a++) {
            for (int b = 0; b < HEADINGS; b++) {
                double angle = Math.abs(
                        Math.atan2(EAST[a] * NORTH[b] - NORTH[a] * EAST[b], EAST[a] * EAST[b] + NORTH[a] * NORTH[b]));
                double run = (lengths[a] + lengths[b]) / 2;
                turns[a][b] = angle * bend > run || angle > 1 ? Double.POSITIVE_INFINITY : 600 * angle * angle / run;
            }
        }
    }

    /** Empty where there is no way. */
    Optional<List<Waypoint>> find(Progress progress) {
        for (int heading = 0; heading < HEADINGS; heading++) {
            if (!from.isDirected() || agreement(heading, from.outward()) > 0.96) {
                reach(start, heading, -1, 1, heights.values[start], false);
            }
        }
        for (int count = 0; !queue.isEmpty(); count++) {
            int state = queue.poll();
            if (count % 50_000 == 0) {
                progress.checkCancelled();
            }
            if (!settled.get(state)) {
                settled.set(state);
                if (hasArrived(state)) {
                    return Optional.of(path(state));
                }
                for (int turn = -2; turn <= 2; turn++) {
                    step(state, (state + turn) & (HEADINGS - 1));
                }
                kit.ifPresent(pieces -> bridge(state, pieces));
            }
        }
        return Optional.empty();
    }

    private static double agreement(int heading, Vec3 way) {
        return (EAST[heading] * way.x() + NORTH[heading] * way.z())
                / Math.hypot(EAST[heading], NORTH[heading])
                / way.length();
    }

    private boolean hasArrived(int state) {
        int index = pointOf(state);
        boolean atEnd = distance(index, to.at()) <= 1.5 * heights.spacing
                && (!to.isDirected() || agreement(state % HEADINGS, to.outward()) < -0.96);
        boolean atJunction = ground.junctionGaps.values[index] <= heights.spacing;
        boolean onGround =
                Math.abs(levels[state] - heights.values[index]) < 0.6 + Math.max(0, heights.slope(index) - slope) * 4;
        return (atEnd || atJunction)
                && onGround
                && parents[state] >= 0
                && parents[parents[state]] >= 0
                && !bridged.get(state);
    }

    private void step(int state, int heading) {
        int first = pointOf(state);
        double cost = turns[state % HEADINGS][heading];
        if (Double.isInfinite(cost)
                || !fits(first, heading, 1)
                || (bridged.get(state) && heading != state % HEADINGS)) {
            return;
        }
        int samples = heading % 2 == 0 ? 2 : 4;
        double run = lengths[heading] / samples;
        double level = levels[state];
        int index = first;
        for (int i = 1; i <= samples; i++) {
            // A knight's move passes between two points at every other sample.
            int east = 2 * EAST[heading] * i;
            int north = 2 * NORTH[heading] * i;
            index = first + Math.floorDiv(east, samples) + Math.floorDiv(north, samples) * heights.width;
            double land = (heights.values[index]
                            + heights.values[
                                    first
                                            - Math.floorDiv(-east, samples)
                                            - Math.floorDiv(-north, samples) * heights.width])
                    / 2;
            double rise = Math.max(-slope * run, Math.min(slope * run, land - level));
            level += rise;
            double earth = Math.abs(land - level);
            byte kind = ground.states[index];
            boolean strays = kind == RouteGround.SHORE || (kind == RouteGround.HELD && earth > 0.3);
            if (kind == RouteGround.BLOCKED
                    || earth > MOST_EARTH
                    || ground.waterGaps.values[index] == 0
                    || (strays && !isNearEnd(index))) {
                return;
            }
            double grade = rise / (slope * run);
            cost += run
                    * (1
                            + 0.4 * grade * grade
                            + 0.25 * earth * earth
                            + ground.costs[index]
                            + (strays ? 5 + 40 * earth : 0)
                            + ground.crossing(
                                    index,
                                    2 * heights.spacing * EAST[heading] / lengths[heading],
                                    2 * heights.spacing * NORTH[heading] / lengths[heading]));
        }
        reach(index, heading, state, costs[state] + cost, level, false);
    }

    /** Goes straight on at one height, over water or a gorge, to each place where a bridge could end. */
    private void bridge(int state, BridgeKit pieces) {
        int heading = state % HEADINGS;
        int first = pointOf(state);
        double deck = levels[state];
        if (parents[state] < 0
                || bridged.get(state)
                || parents[state] % HEADINGS != heading
                || !bearsBridge(first, deck)) {
            return;
        }
        int stride = EAST[heading] + NORTH[heading] * heights.width;
        double run = lengths[heading] / 2;
        boolean needed = false;
        for (int i = 1; i * run <= pieces.longest() + run && fits(first, heading, (i + 1) / 2); i++) {
            int index = first + i * stride;
            double depth = deck - heights.values[index];
            needed |= ground.waterGaps.values[index] == 0 || depth > MOST_EARTH * 0.7;
            boolean inTheWay = ground.states[index] == RouteGround.BLOCKED
                    || ground.roadGaps.values[index] < pieces.halfWidth()
                    || depth < -2.5
                    || depth > pieces.depth()
                    || deck < ground.water.values[index] + HEADROOM;
            if (inTheWay || (!needed && i * run > 40)) {
                return;
            }
            double length = pieces.longestWithin(i * run);
            if (needed && i % 2 == 0 && length > 0 && i * run - length < lengths[heading] && bearsBridge(index, deck)) {
                reach(index, heading, state, costs[state] + 150 + 4 * i * run + 6 * depth * depth, deck, true);
            }
        }
    }

    private boolean bearsBridge(int index, double deck) {
        return ground.states[index] == RouteGround.OPEN
                && ground.waterGaps.values[index] >= ABUTMENT + lengths[1] / 4
                && Math.abs(deck - heights.values[index]) < 3;
    }

    private void reach(int index, int heading, int parent, double cost, double level, boolean byBridge) {
        int state = (index / heights.width / 2 * columns + index % heights.width / 2) * HEADINGS + heading;
        float winding = parent < 0
                ? 0
                : 0.97f * windings[parent] + Math.floorMod(heading - parent + HEADINGS / 2, HEADINGS) - HEADINGS / 2f;
        if (Math.abs(winding) <= MOST_WINDING && !settled.get(state) && (costs[state] == 0 || cost < costs[state])) {
            costs[state] = (float) cost;
            levels[state] = (float) level;
            parents[state] = parent;
            windings[state] = winding;
            bridged.set(state, byBridge);
            double left =
                    Math.max(distance(index, to.at()), Math.abs(level - to.at().y()) / slope);
            queue.add(state, (float) (cost + HASTE * Math.min(left, ground.junctionGaps.values[index])));
        }
    }

    /** Only every other point each way is a place to turn at, counted from the start. */
    private int pointOf(int state) {
        int node = state / HEADINGS;
        return (2 * (node / columns) + start / heights.width % 2) * heights.width
                + 2 * (node % columns)
                + start % heights.width % 2;
    }

    private boolean fits(int index, int heading, int steps) {
        int column = index % heights.width + 2 * EAST[heading] * steps;
        int row = index / heights.width + 2 * NORTH[heading] * steps;
        return column >= 0 && row >= 0 && column < heights.width && row < heights.depth;
    }

    private boolean isNearEnd(int index) {
        return Math.min(distance(index, from.at()), distance(index, to.at())) < RouteGround.NEAR_END + ground.halfWidth;
    }

    private double distance(int index, Vec3 point) {
        return Vector2d.distance(heights.x(index), heights.z(index), point.x(), point.z());
    }

    private List<Waypoint> path(int last) {
        Deque<Waypoint> points = new ArrayDeque<>();
        for (int state = last; state >= 0; state = parents[state]) {
            if (bridged.get(state)) {
                // The bridge is as long as its pieces, and lies in the middle of the leap.
                Vec3 near = place(parents[state]);
                Vec3 leap = place(state).minus(near);
                double spare = (1 - kit.orElseThrow().longestWithin(leap.length() + 0.01) / leap.length()) / 2;
                points.addFirst(new Waypoint(near.plus(leap.times(1 - spare)), false));
                points.addFirst(new Waypoint(near.plus(leap.times(spare)), true));
                state = parents[state];
            } else {
                points.addFirst(new Waypoint(place(state), false));
            }
        }
        return List.copyOf(points);
    }

    private Vec3 place(int state) {
        return Vec3.of(heights.x(pointOf(state)), levels[state], heights.z(pointOf(state)));
    }
}
