package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.bake.Placed;
import app.turnstone.bake.foliage.FoliageAsset.Kind;
import app.turnstone.bake.foliage.FoliageBake;
import app.turnstone.bake.navigation.NavArea;
import app.turnstone.bake.navigation.NavigationBake;
import app.turnstone.bake.navigation.TileFingerprints;
import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.find.Installation;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOBiConsumer;

/** Baking foliage and navigation. */
public final class BakeBench {
    private BakeBench() {}

    public static void main(String[] args) throws IOException {
        withModels((models, scratch) -> {
            foliage(Levels.load(RealMaps.folder("Washington")).level(), models, scratch);
            navigation(Levels.load(RealMaps.folder("PEI 2015")).level(), models, scratch);
        });
    }

    /** With the game's models and an empty folder. */
    static void withModels(IOBiConsumer<ModelSource, Path> work) throws IOException {
        Path scratch = Files.createTempDirectory("turnstone-bench");
        try (ModelLibrary library = ModelLibrary.in(scratch.resolve("models"))) {
            ModelSource models = ModelSource.of(
                    library,
                    Installation.find(Optional.of(RealMaps.steam()), Optional.empty())
                            .catalogue(Progress.NONE),
                    Progress.NONE);
            work.accept(models, scratch);
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    static Level baked(Level level, ModelSource models) {
        return FoliageBake.of(
                        level,
                        models,
                        at -> true,
                        new FoliageBake.Options(Set.of(Kind.values()), 1, Set.of(), false),
                        Progress.NONE)
                .level();
    }

    private static void foliage(Level washington, ModelSource models, Path scratch) throws IOException {
        Bytes plain = Bytes.wrap(
                new byte[(int) baked(washington, models).get(LevelFile.FOLIAGE).size()]);
        Disk disk = new Disk();
        Bench.compare(
                "Bake and write Washington's foliage / write a file of that size",
                5,
                15,
                () -> write(
                        disk,
                        scratch.resolve("baked"),
                        baked(washington, models).get(LevelFile.FOLIAGE)),
                () -> write(disk, scratch.resolve("plain"), plain));
    }

    private static void write(Disk disk, Path file, Blob content) throws IOException {
        Files.deleteIfExists(file);
        disk.write(file, content);
        disk.flush(file);
    }

    private static void navigation(Level pei, ModelSource models, Path scratch) throws IOException {
        List<Thing> houses = new Things(pei, models.catalogue())
                .all(ThingKind.OBJECT)
                .filter(thing -> thing.label().startsWith("House"))
                .toList();
        NavArea town = NavArea.all(pei).stream()
                .filter(area -> houses.stream().anyMatch(house -> Placed.isNear(house, area.box(), 0)))
                .max(Comparator.comparingInt(area -> area.columns() * area.rows()))
                .orElseThrow();
        Optional<TileFingerprints> known = Optional.of(new TileFingerprints(scratch.resolve("tiles")));
        BiFunction<Level, Optional<TileFingerprints>, Level> bake =
                (level, cache) -> new NavigationBake(new Things(level, models.catalogue()), models, town)
                        .run(level, cache, Progress.NONE)
                        .level();
        Things things = new Things(bake.apply(pei, known), models.catalogue());
        Thing house = houses.stream()
                .filter(thing -> Placed.isNear(thing, town.box(), 0))
                .findFirst()
                .orElseThrow();
        Level moved = things.transform(List.of(house.id()), pose -> pose.moved(Vec3.of(2, 0, 2)));
        Bench.compare(
                "Bake PEI's largest town again after moving a house / its full bake",
                0.1,
                3,
                () -> Objects.requireNonNull(bake.apply(moved, known)),
                () -> Objects.requireNonNull(bake.apply(moved, Optional.empty())));

        Duration before = processorTime();
        double wall = Bench.time(() -> Objects.requireNonNull(bake.apply(moved, Optional.empty())));
        double used = (double) processorTime().minus(before).toMillis();
        Bench.report("Processor time of a navigation tile / 40 ms", 1, used / (town.columns() * town.rows()), 40, "ms");
        Bench.report("Time that the area takes / its processor time", 0.6, wall, used, "ms");
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
