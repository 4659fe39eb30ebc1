package app.turnstone.bench;

import app.turnstone.RealMaps;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.edit.placing.Grounding;
import app.turnstone.geometry.Ray;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.Model;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.FigureOptions;
import app.turnstone.render.figure.FigureSet;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.MapWriter;
import app.turnstone.store.StoredMap;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.MapFinder;
import app.turnstone.things.Changes;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IORunnable;
import org.joml.Vector3d;

/**
 * A6 Polaris against a copy with ten times its objects and trees on the same ground, so ten times as dense.
 * Argument: a Steam folder.
 */
public final class EditBench {
    private static final int TIMES = 10;
    private static final int BATCH = 400;

    private EditBench() {}

    public static void main(String[] args) throws IOException {
        Installation found =
                Installation.find(Optional.of(args.length > 0 ? Path.of(args[0]) : RealMaps.steam()), Optional.empty());
        Path small = MapFinder.find(found, List.of()).stream()
                .filter(map -> map.name().equals("A6 Polaris"))
                .findFirst()
                .orElseThrow()
                .folder();
        Catalogue catalogue = found.catalogue(Progress.NONE);
        Path scratch = Files.createTempDirectory("turnstone-bench");
        try {
            Path large = scratch.resolve("Large");
            multiply(small, large, catalogue);
            Bench.compare(
                    "Load and index ten times the objects and trees / A6 Polaris",
                    12,
                    3,
                    () -> load(large, catalogue),
                    () -> load(small, catalogue));
            long empty = heap();
            FigureSet few = load(small, catalogue);
            long withFew = heap();
            FigureSet many = load(large, catalogue);
            Bench.report(
                    "Memory of the level and its index, ten times / A6 Polaris",
                    12,
                    (heap() - withFew) / 1e6,
                    (withFew - empty) / 1e6,
                    "MB");
            Bench.compare(BATCH + " picks, ten times / A6 Polaris", 2, 15, picks(many), picks(few));
            Bench.compare(
                    BATCH + " moves of one object with its mesh, ten times / A6 Polaris",
                    2,
                    9,
                    moves(many),
                    moves(few));
        } finally {
            PathUtils.deleteDirectory(scratch);
        }
    }

    static void multiply(Path source, Path target, Catalogue catalogue) throws IOException {
        StoredMap stored = LevelLoader.load(source, Progress.NONE);
        Things things = new Things(stored.level(), catalogue);
        Random random = new Random(1);
        List<Thing> copies = Stream.of(ThingKind.OBJECT, ThingKind.TREE)
                .flatMap(things::all)
                .flatMap(thing -> Stream.generate(() -> {
                            Vec3 to = thing.position()
                                    .plus(Vec3.of(random.nextDouble(-60, 60), 0, random.nextDouble(-60, 60)));
                            return thing.movedTo(
                                    Regions.of(to) == Regions.NONE
                                            ? thing.position()
                                            : to.withY(to.y()
                                                    + Grounding.rise(
                                                            stored.level().ground(), thing.position(), to)));
                        })
                        .limit(TIMES - 1))
                .toList();
        MapWriter.copy(stored, things.add(copies).level(), target, Progress.NONE);
    }

    private static FigureSet load(Path folder, Catalogue catalogue) throws IOException {
        return new FigureSet(
                new Things(LevelLoader.load(folder, Progress.NONE).level(), catalogue),
                FigureOptions.PLAIN,
                ModelSource.standIns(catalogue));
    }

    private static long heap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** As a click does it: the ground first, then the nearest figure short of it, from where an editor would hover. */
    static IORunnable picks(FigureSet figures) {
        Ground ground = figures.things().level().ground();
        Random random = new Random(2);
        List<Ray> rays = Stream.generate(() -> {
                    double x = random.nextDouble(-900, 900);
                    double z = random.nextDouble(-900, 900);
                    Vector3d direction = new Vector3d(0, 0, 1)
                            .rotateX(random.nextDouble(0.15, 1.2))
                            .rotateY(random.nextDouble(2 * Math.PI));
                    return new Ray(
                            new Vector3d(x, ground.heightAt(x, z) + random.nextDouble(20, 200), z), direction, 0, 0.01);
                })
                .limit(BATCH)
                .toList();
        return () -> {
            if (rays.stream()
                            .filter(ray -> figures.pick(ray, ray.hits(ground), figure -> true)
                                    .isPresent())
                            .count()
                    == 0) {
                throw new IllegalStateException("No ray hit anything");
            }
        };
    }

    /** As one step of a drag does it: the edit, the changes, the index, and the meshes of the cells that it touched. */
    private static IORunnable moves(FigureSet figures) {
        List<ThingId> objects =
                figures.things().all(ThingKind.OBJECT).map(Thing::id).toList();
        Random random = new Random(3);
        return () -> {
            for (int i = 0; i < BATCH; i++) {
                Things before = figures.things();
                Vec3 by = Vec3.of(random.nextDouble(-2, 2), 0, random.nextDouble(-2, 2));
                Level after =
                        before.transform(List.of(objects.get(random.nextInt(objects.size()))), pose -> pose.moved(by));
                figures.update(after, Changes.between(before.level(), after))
                        .cells()
                        .forEach(cell -> Figure.merged(cell.values(), Model.Detail.FINE));
            }
        };
    }
}
