package app.turnstone.generate.town;

import app.turnstone.example.Arrangement;
import app.turnstone.example.Placement;
import app.turnstone.example.SpawnSpot;
import app.turnstone.level.value.Vec3;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** All that a place is made of, in its own space, while it is being laid out. */
final class TownLayout {
    /** A road needs this much room beyond a gate, in metres. */
    private static final double GATE_WIDTH = 24;

    private static final double GATE_LENGTH = 22;

    /** Ground to paint, with the first material that has this word in its name. */
    record Paint(Rectangle2D area, String material) {}

    /** Where a road can begin, and on which side it leaves. */
    record Gate(Vec3 at, int way) {}

    final TownGround ground;

    /** What is levelled, and what nothing else may overlap. */
    final List<Rectangle2D> taken = new ArrayList<>();

    /** The streets or the lane. */
    final List<Rectangle2D> ways = new ArrayList<>();

    /** Kept free beyond the gates. */
    final List<Rectangle2D> approaches = new ArrayList<>();

    /** Where no tree should grow. */
    final List<Rectangle2D> clearings = new ArrayList<>();

    final List<Paint> paints = new ArrayList<>();
    final List<Gate> gates = new ArrayList<>();
    final List<Placement> objects = new ArrayList<>();
    final List<SpawnSpot> points = new ArrayList<>();
    int buildings;

    /** Whether its one way is a road, and not street pieces. */
    boolean hasLane;

    /** The height of the streets' surface. */
    double surface;

    TownLayout(TownGround ground) {
        this.ground = ground;
    }

    void add(Arrangement arrangement) {
        objects.addAll(arrangement.objects());
        points.addAll(arrangement.points());
    }

    void addWay(Rectangle2D area) {
        ways.add(area);
        taken.add(area);
    }

    void addVerge(Rectangle2D way) {
        paints.add(new Paint(TownGround.grown(way, 1), "Dirt"));
    }

    /** Only where the ground beyond lets a road begin. */
    void addGate(Vec3 at, int way) {
        Rectangle2D approach =
                Frontage.area(new Frontage(at, way, 0).space(), -GATE_WIDTH / 2, 0.1, GATE_WIDTH / 2, GATE_LENGTH);
        if (taken.stream().noneMatch(approach::intersects)
                && ground.isOpen(Frontage.area(new Frontage(at, way, 0).space(), -4, 0, 4, GATE_LENGTH / 2))) {
            gates.add(new Gate(at, way));
            approaches.add(Frontage.area(
                    new Frontage(at, way, 0).space(), -GATE_WIDTH / 2, 0.1, GATE_WIDTH / 2, 3 * GATE_LENGTH));
        }
    }

    boolean hasRoom(Rectangle2D area) {
        Rectangle2D inner = TownGround.grown(area, -0.05);
        return Stream.concat(taken.stream(), approaches.stream()).noneMatch(inner::intersects) && ground.isFree(area);
    }

    void addClearing(Rectangle2D area) {
        taken.add(area);
        clearings.add(area);
    }
}
