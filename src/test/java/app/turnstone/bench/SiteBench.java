package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.edit.placing.Landing;
import app.turnstone.edit.placing.MovingThings;
import app.turnstone.geometry.Ray;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.render.figure.FigureOptions;
import app.turnstone.render.figure.FigureSet;
import app.turnstone.store.find.Installation;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.joml.Vector3d;

/** Finding a house's contents and the surface under the pointer, on Washington with ten times its objects, in real models. */
public final class SiteBench {
    private static final double FRAME = 1000 / 60.0;

    private SiteBench() {}

    public static void main(String[] args) throws IOException {
        Catalogue catalogue = Installation.find(Optional.of(RealMaps.steam()), Optional.empty())
                .catalogue(Progress.NONE);
        Path scratch = Files.createTempDirectory("turnstone-bench");
        try (ModelLibrary library = ModelLibrary.in(scratch.resolve("cache"))) {
            EditBench.multiply(RealMaps.folder("Washington"), scratch.resolve("Large"), catalogue);
            Things things = new Things(Levels.load(scratch.resolve("Large")).level(), catalogue);
            Site site = new Site(
                    things,
                    new FigureSet(things, FigureOptions.PLAIN, ModelSource.of(library, catalogue, Progress.NONE)),
                    Site.roadsOf(things));
            List<Thing> houses = things.all(ThingKind.OBJECT)
                    .filter(thing -> thing.label().startsWith("House"))
                    .toList();
            report("A house's contents", houses, house -> MovingThings.of(site, Set.of(house.id()), id -> true));
            Random random = new Random(1);
            report("The surface under the pointer", houses, house -> {
                Vector3d sight = new Vector3d(0, 0, 1)
                        .rotateX(random.nextDouble(0.1, 1.5))
                        .rotateY(random.nextDouble(2 * Math.PI));
                if (Landing.PLAIN
                        .along(Ray.of(house.position().minus(Vec3.of(sight).times(80)), sight), site.surfaces())
                        .isEmpty()) {
                    throw new IllegalStateException("A ray met nothing");
                }
            });
        } finally {
            PathUtils.deleteDirectory(scratch);
        }
    }

    /** Each house gets the median of five tries, after two to warm up; the slowest house counts. */
    private static void report(String what, List<Thing> houses, Consumer<Thing> work) throws IOException {
        double[][] times = new double[houses.size()][5];
        for (int round = -2; round < 5; round++) {
            for (int i = 0; i < houses.size(); i++) {
                Thing house = houses.get(i);
                times[i][Math.max(0, round)] = Bench.time(() -> work.accept(house));
            }
        }
        Bench.report(
                what + ", the slowest of " + houses.size() + " / one frame at 60 Hz",
                1,
                Stream.of(times).mapToDouble(Bench::median).max().orElseThrow(),
                FRAME,
                "ms");
    }
}
