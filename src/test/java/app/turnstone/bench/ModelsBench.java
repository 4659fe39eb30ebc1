package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.AssetSource;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelCensus;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.render.Viewpoint;
import app.turnstone.render.figure.FigureOptions;
import app.turnstone.render.figure.FigureSet;
import app.turnstone.render.figure.TriangleBudget;
import app.turnstone.store.find.Installation;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.Driver;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.world.WorldView;
import app.turnstone.unity.file.Container;
import app.turnstone.unity.file.FileBlob;
import app.turnstone.unity.file.Range;
import app.turnstone.unity.file.Unpacker;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;
import org.testfx.util.WaitForAsyncUtils;

/** Washington in its real models against the same run with stand-ins, and the pass over a core bundle of real size. */
public final class ModelsBench {
    private static final Viewpoint STREET = new Viewpoint(new Vec3(-400, 0, 272), 150, 4);
    private static final int RUNS = 9;

    private final Driver window;
    private final Shell shell;
    private final WorldView world;

    private ModelsBench(Driver window) {
        this.window = window;
        shell = window.shell();
        world = window.views().world().orElseThrow();
    }

    public static void main(String[] args) throws IOException {
        try (Driver window =
                new Driver(Installation.find(Optional.of(RealMaps.steam()), Optional.empty()), 1280, 720)) {
            window.await(() -> !window.shell().game().isLoading());
            ModelsBench bench = new ModelsBench(window);
            Path map = RealMaps.copy("Washington", window.scratch());
            bench.firstPicture(map);
            bench.frames();
            bench.picks();
            bench.moves();
            bench.tenTimes(map);
            window.run(window.shell().workspace()::closeMap);
            firstPass(window.scratch());
        }
    }

    private void useModels(boolean real) {
        window.run(() -> shell.game().models().enabled().set(real));
    }

    /** Until the view has drawn all the ground and all the things, with nothing left in memory or in the cache from the last run. */
    private void firstPicture(Path map) throws IOException {
        double[][] times = new double[2][RUNS];
        for (int i = -2; i < 2 * RUNS; i++) {
            window.run(shell.workspace()::closeMap);
            useModels(i % 2 != 0);
            window.run(shell.game().models()::clearCache);
            // Or the opening would wait for the last frame of the closing.
            window.settle();
            System.gc();
            times[i & 1][Math.max(0, i / 2)] = Bench.time(() -> {
                CompletableFuture<?> opened =
                        Driver.onFx(() -> shell.workspace().open(map, false, Progress.NONE, notice -> {}));
                while (!Driver.onFx(() -> opened.isDone()
                        && shell.currentMap().ready().get()
                        && world.triangles() > 0
                        && world.isSettled())) {
                    WaitForAsyncUtils.sleep(10, TimeUnit.MILLISECONDS);
                }
            });
            window.settle();
        }
        Bench.report(
                "First picture of Washington, models / stand-ins",
                1.2,
                Bench.median(times[1]),
                Bench.median(times[0]),
                "ms");
    }

    private void frames() throws IOException {
        double[] plain = {0, 0};
        for (boolean real : List.of(false, true)) {
            useModels(real);
            window.settle();
            for (int view = 0; view < 2; view++) {
                lookFrom(view == 0 ? 2 : 250, view == 0 ? STREET.pitch() : 50);
                double[] times = new double[15];
                for (int i = 0; i < times.length; i++) {
                    // Unless something in it moves, a snapshot reuses the last picture.
                    double nudge = i + 1;
                    times[i] = Bench.time(() -> window.run(() -> {
                        world.extras().setTranslateX(nudge);
                        world.snapshot(null, null);
                    }));
                }
                if (real) {
                    Bench.report(
                            "A frame from " + (view == 0 ? "a street" : "above") + ", models / stand-ins",
                            3,
                            Bench.median(times),
                            plain[view],
                            "ms");
                }
                plain[view] = Bench.median(times);
            }
        }
    }

    private void lookFrom(double height, double pitch) {
        window.run(() -> {
            Vec3 at = STREET.position();
            world.place(
                    at.withY(shell.currentMap().level().ground().heightAt(at.x(), at.z()) + height),
                    STREET.yaw(),
                    pitch);
            world.repaint();
        });
        window.settle();
    }

    private void picks() throws IOException {
        Things things = Driver.onFx(window.views().editing()::things);
        ModelSource models = Driver.onFx(window.views()::models).waiting(Progress.NONE);
        Bench.compare(
                "400 picks, models / stand-ins",
                2,
                25,
                EditBench.picks(new FigureSet(things, FigureOptions.PLAIN, models)),
                EditBench.picks(new FigureSet(things, FigureOptions.PLAIN, ModelSource.standIns(things.catalogue()))));
    }

    /** The steps of a drag: the edit, and all that the window does about it before the next frame. */
    private void moves() throws IOException {
        Thing house = Driver.onFx(() -> window.views()
                .editing()
                .things()
                .all(ThingKind.OBJECT)
                .filter(thing -> thing.label().startsWith("House"))
                .findFirst()
                .orElseThrow());
        Path washington = Driver.onFx(
                () -> shell.currentMap().map().orElseThrow().stored().folder());
        Path tiny = Levels.write(
                        new Things(Levels.tiny(), Catalogue.EMPTY)
                                .add(List.of(house.movedTo(Vec3.ZERO)))
                                .level(),
                        window.scratch().resolve("Tiny"))
                .folder();
        double[] costs = new double[2];
        for (int round = 0; round < 4; round++) {
            window.open(round % 2 == 0 ? tiny : washington);
            EditableThings editing = window.views().editing();
            List<ThingId> moved = Driver.onFx(() -> editing.things()
                    .all(ThingKind.OBJECT)
                    .filter(thing -> thing.label().equals(house.label()))
                    .limit(1)
                    .map(Thing::id)
                    .toList());
            window.run(() -> window.views().goTo(moved));
            window.settle();
            double[] times = new double[401];
            window.run(() -> {
                for (int i = 0; i < times.length; i++) {
                    Vec3 by = Vec3.of(0.01 * (i + 1), 0, 0);
                    long start = System.nanoTime();
                    editing.preview(things -> things.transform(moved, pose -> pose.moved(by)));
                    times[i] = (System.nanoTime() - start) / 1e6;
                }
                editing.cancel();
            });
            costs[round % 2] = Bench.median(times);
        }
        Bench.report("A step of dragging one house, Washington / a tiny map", 2, costs[1], costs[0], "ms");
    }

    private void tenTimes(Path map) throws IOException {
        Path large = window.scratch().resolve("Large");
        EditBench.multiply(map, large, Driver.onFx(shell.game()::catalogue));
        window.open(large);
        int most = 0;
        for (int height : new int[] {2, 250, 900}) {
            lookFrom(height, Math.min(50, height / 2.0));
            most = Math.max(most, Driver.onFx(world::triangles));
        }
        Bench.report(
                "Most triangles in a frame of ten times Washington / the budget",
                1,
                most,
                TriangleBudget.TRIANGLES,
                "");
    }

    private static void firstPass(Path scratch) throws IOException {
        Path plain = RealMaps.steam().resolveSibling("game-masterbundle");
        Path padded = scratch.resolve("Padded");
        FileUtils.copyDirectory(
                plain.resolve("Bundles").toFile(), padded.resolve("Bundles").toFile());
        Path core = padded.resolve("Bundles/core.masterbundle");
        Files.copy(
                RealMaps.steam().resolveSibling("bundles/made-core-padded.masterbundle"),
                core,
                StandardCopyOption.REPLACE_EXISTING);
        IORunnable unpadded = census(plain, scratch);
        Bench.compare(
                "First pass over the padded core / unpacking it, and a pass over the plain one",
                1.5,
                3,
                census(padded, scratch),
                () -> {
                    Container container = Container.read(FileBlob.of(core));
                    try (Unpacker unpacker = new Unpacker(container, "", Progress.NONE)) {
                        unpacker.copy(new Range(0, container.unpackedSize()), OutputStream.nullOutputStream());
                    }
                    unpadded.run();
                });
    }

    private static IORunnable census(Path game, Path scratch) throws IOException {
        Level level = Levels.load(RealMaps.folder("Washington")).level();
        Catalogue catalogue = Catalogue.load(AssetSource.discover(Optional.of(game), List.of()), Progress.NONE);
        return () -> {
            try (ModelLibrary library = ModelLibrary.in(Files.createTempDirectory(scratch, "cache"))) {
                if (ModelCensus.of(level, ModelSource.of(library, catalogue, Progress.NONE))
                                .objects()
                                .modelled()
                        == 0) {
                    throw new IllegalStateException("No model was read");
                }
            }
        };
    }
}
