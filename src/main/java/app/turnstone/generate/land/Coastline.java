package app.turnstone.generate.land;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.Drainage;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Vector2d;

/** Decides where the land ends. It works in a square from -1 to 1, turned by the seed. */
final class Coastline {
    private record Lobe(double u, double v, double radius) {}

    private final LandPlan plan;
    private final Box frame;
    private final Noise noise;
    private final SplittableRandom random;
    private final double cos;
    private final double sin;

    Coastline(LandPlan plan, Box frame) {
        this.plan = plan;
        this.frame = frame;
        random = new SplittableRandom(plan.seed());
        noise = new Noise(random.nextLong());
        // In steps of the golden angle, so that neighbouring seeds never lie the same way.
        double turn = Math.floorMod(plan.seed(), 1_000_003) * Math.PI * (3 - Math.sqrt(5));
        cos = Math.cos(turn);
        sin = Math.sin(turn);
    }

    /** The metres from the shore at each point of a grid, negative at sea. */
    HeightField distances(HeightField grid, List<Sketch.Mark> dry) {
        HeightField shore = plan.sketch()
                .distances(Sketch.Kind.COAST, grid)
                .map(drawn -> drawn.set(
                        index -> drawn.values[index] + 12 * noise.layered(grid.x(index), grid.z(index), 110, 4, 2)))
                .orElseGet(() -> seeded(grid));
        for (Sketch.Mark site : dry) {
            HeightField inside = site.distances(grid);
            shore.set(index -> Math.max(shore.values[index], inside.values[index] + 40));
        }
        plan.sketch()
                .distances(Sketch.Kind.RIVER, grid)
                .ifPresent(river ->
                        shore.set(index -> Math.min(shore.values[index], river.values[index] - 0.9 * grid.spacing)));
        return shore.signedDistance();
    }

    private HeightField seeded(HeightField grid) {
        DoubleBinaryOperator shape = shape();
        Vec3 centre = frame.centre();
        boolean surrounded = plan.form() == Landform.ISLAND || plan.form() == Landform.ARCHIPELAGO;
        HeightField score = grid.blank().fill((x, z) -> {
            double u = (x - centre.x()) / frame.size().x() * 2;
            double v = (z - centre.z()) / frame.size().z() * 2;
            double bentU = u + 0.2 * noise.layered(u, v, 1.1, 0, 2);
            double bentV = v + 0.2 * noise.layered(u, v, 1.1, 1, 2);
            double rim = Math.max(0, Math.sqrt(Math.sqrt(u * u * u * u + v * v * v * v)) - 0.78);
            return shape.applyAsDouble(bentU * cos - bentV * sin, bentU * sin + bentV * cos)
                    - (surrounded ? 12 * rim * rim : 0);
        });
        DoubleStream.Builder inFrame = DoubleStream.builder();
        score.within(frame, index -> inFrame.add(score.values[index]));
        double[] sorted = inFrame.build().sorted().toArray();
        double seaLevel = sorted[(int) ((1 - plan.dryShare()) * (sorted.length - 1))];
        return withoutPonds(score.set(index -> score.values[index] - seaLevel)).signedDistance();
    }

    /** Water that does not reach the edge would be a piece of sea with no way out, so it becomes land. */
    private static HeightField withoutPonds(HeightField score) {
        IntPredicate open = index -> score.isEdge(index) && score.values[index] <= 0;
        HeightField filled = Drainage.fill(score.blank().set(index -> score.values[index] > 0 ? 0 : -1e3), open);
        return score.set(index -> score.values[index] <= 0 && filled.values[index] >= 0 ? 0.01 : score.values[index]);
    }

    /** The higher, the likelier to be land. */
    private DoubleBinaryOperator shape() {
        double rough = 0.7 + 0.6 * plan.ruggedness();
        return switch (plan.form()) {
            case ISLAND -> around(spine(), 0.25 * rough, 0.62, false);
            case ARCHIPELAGO -> around(scattered(), 0.12 * rough, 0.42, true);
            case COAST -> (u, v) -> u + 0.42 * rough * noise.layered(u, v, 1.1, 2, 4);
            case VALLEY ->
                (u, v) -> Math.abs(v - 0.3 * noise.layered(u, 0, 1.9, 3, 2))
                        - 0.015 * u
                        + 0.025 * noise.layered(u, v, 0.4, 2, 2);
            case HILLS, FLAT ->
                (u, v) -> Math.min(1.12 - Math.abs(u), 1.3 - Math.abs(v)) + 0.15 * noise.layered(u, v, 0.8, 2, 3);
        };
    }

    private DoubleBinaryOperator around(List<Lobe> lobes, double roughness, double wavelength, boolean straits) {
        return (u, v) -> {
            double inside = Double.NEGATIVE_INFINITY;
            double second = Double.NEGATIVE_INFINITY;
            for (Lobe lobe : lobes) {
                double depth = lobe.radius - Vector2d.distance(u, v, lobe.u, lobe.v);
                second = Math.max(second, Math.min(inside, depth));
                inside = Math.max(inside, depth);
            }
            double strait = straits ? 0.3 * Noise.step(0.24, 0, inside - second) : 0;
            return inside - strait + roughness * noise.layered(u, v, wavelength, 2, 4);
        };
    }

    /** A long, bent body of changing girth, with a peninsula or two. */
    private List<Lobe> spine() {
        List<Lobe> lobes = new ArrayList<>();
        double bend = random.nextDouble(0.35, 0.95) * (random.nextBoolean() ? 1 : -1);
        double wiggle = random.nextDouble(-0.3, 0.3);
        double shift = random.nextDouble(-0.2, 0.2);
        for (int i = -5; i <= 5; i++) {
            double u = i * 0.16;
            lobes.add(new Lobe(
                    u,
                    shift + bend * (u * u - 0.36) + wiggle * Math.sin(4 * u),
                    0.24 + 0.2 * noise.layered(u, 0, 0.9, 5, 1)));
        }
        for (int arms = 1 + random.nextInt(2); arms > 0; arms--) {
            Lobe root = lobes.get(random.nextInt(2, 9));
            double heading = (random.nextBoolean() ? 0 : Math.PI) + random.nextDouble(-0.6, 0.6);
            for (int i = 2; i <= 6; i++) {
                lobes.add(new Lobe(root.u + 0.13 * i * Math.sin(heading), root.v + 0.13 * i * Math.cos(heading), 0.1));
            }
        }
        return lobes;
    }

    /** One large island and several smaller, each as far from the others as a few tries allow. */
    private List<Lobe> scattered() {
        List<Lobe> lobes = new ArrayList<>();
        for (int i = 0, count = random.nextInt(6, 9); i < count; i++) {
            double radius = 0.4 * Math.pow(0.8, i);
            ToDoubleFunction<Lobe> gap = lobe -> lobes.stream()
                    .mapToDouble(other -> Vector2d.distance(lobe.u, lobe.v, other.u, other.v) - other.radius)
                    .min()
                    .orElse(0);
            lobes.add(Stream.generate(() -> {
                        double heading = random.nextDouble(2 * Math.PI);
                        double reach = (0.92 - radius) * Math.sqrt(random.nextDouble());
                        return new Lobe(reach * Math.sin(heading), reach * Math.cos(heading), radius);
                    })
                    .limit(14)
                    .max(Comparator.comparingDouble(gap))
                    .orElseThrow());
        }
        return lobes;
    }
}
