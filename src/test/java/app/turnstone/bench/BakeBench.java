package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.bake.Placed;
import app.turnstone.bake.foliage.FoliageAsset.Kind;
import app.turnstone.bake.foliage.FoliageBake;
import app.turnstone.bake.foliage.FoliageStroke;
import app.turnstone.bake.navigation.NavArea;
import app.turnstone.bake.navigation.NavigationBake;
import app.turnstone.bake.navigation.TileFingerprints;
import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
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
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;

/** Baking foliage and navigation, and painting on a very large Foliage.blob. It runs in a heap of 768 MB. */
public final class BakeBench {
    private BakeBench() {}

    public static void main(String[] args) throws IOException {
        Path scratch = Files.createTempDirectory("turnstone-bench");
        try (ModelLibrary library = ModelLibrary.in(scratch.resolve("models"))) {
            ModelSource models = ModelSource.of(
                    library,
                    Installation.find(Optional.of(RealMaps.steam()), Optional.empty())
                            .catalogue(Progress.NONE),
                    Progress.NONE);
            strokes(
                    foliage(Levels.load(RealMaps.folder("Washington")).level(), models, scratch),
                    models.catalogue(),
                    scratch);
            navigation(Levels.load(RealMaps.folder("PEI 2015")).level(), models, scratch);
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    private static Level foliage(Level washington, ModelSource models, Path scratch) throws IOException {
        Supplier<Level> bake = () -> FoliageBake.of(
                        washington,
                        models,
                        at -> true,
                        new FoliageBake.Options(Set.of(Kind.values()), 1, false, false),
                        Progress.NONE)
                .level();
        Level baked = bake.get();
        Bytes plain = Bytes.wrap(new byte[(int) baked.get(LevelFile.FOLIAGE).size()]);
        Disk disk = new Disk();
        Bench.compare(
                "Bake and write Washington's foliage / write a file of that size",
                5,
                7,
                () -> write(disk, scratch.resolve("baked"), bake.get().get(LevelFile.FOLIAGE)),
                () -> write(disk, scratch.resolve("plain"), plain));
        return baked;
    }

    private static void write(Disk disk, Path file, Blob content) throws IOException {
        Files.deleteIfExists(file);
        disk.write(file, content);
        disk.flush(file);
    }

    private static void strokes(Level baked, Catalogue catalogue, Path scratch) throws IOException {
        Map<TileCoord, FoliageTile> tiles = new Foliage(baked).tiles();
        Map<TileCoord, FoliageTile> many = new TreeMap<>();
        IntStream.range(0, 7)
                .forEach(copy ->
                        tiles.forEach((at, tile) -> many.put(new TileCoord(at.x() + 64 * copy, at.y()), tile)));
        Map<TileCoord, FoliageTile> few = new TreeMap<>(tiles);
        few.keySet().removeIf(at -> Math.abs(at.x() - 12) > 3 || Math.abs(at.y() + 12) > 3);
        Level large = stored(baked, many, scratch.resolve("large"));
        Bench.compare(
                Words.format(
                        "A stroke of 40 dabs on a blob of %d MB / on a small one",
                        large.get(LevelFile.FOLIAGE).size() / 1_000_000),
                2,
                41,
                stroke(large, catalogue),
                stroke(stored(baked, few, scratch.resolve("small")), catalogue));
    }

    private static Level stored(Level baked, Map<TileCoord, FoliageTile> tiles, Path file) throws IOException {
        Level level = new Foliage(baked).replaced(tiles, List.of());
        new Disk().write(file, level.get(LevelFile.FOLIAGE));
        return level.with(LevelFile.FOLIAGE, DiskFile.at(file));
    }

    private static IORunnable stroke(Level level, Catalogue catalogue) {
        Optional<Asset> pebbles =
                catalogue.search("Pebble_Shore_00_Foliage").stream().findFirst();
        return () -> {
            FoliageStroke stroke =
                    new FoliageStroke(level, catalogue, pebbles, FoliageStroke.Surface.of(level.ground()), 1);
            IntStream.range(0, 40).forEach(dab -> stroke.paint(Vec3.of(370 + dab, 50, -370), 12, 0.5, 0.5, 4));
            if (new Foliage(stroke.level()).changedSince(level).isEmpty()) {
                throw new IllegalStateException("The stroke painted nothing");
            }
        };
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
