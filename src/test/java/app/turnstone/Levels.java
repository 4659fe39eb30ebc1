package app.turnstone;

import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.world.Tree;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.LevelTemplate;
import app.turnstone.store.MapWriter;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Levels for tests to start from. */
public final class Levels {
    private Levels() {}

    /** A new map: flat at {@link LevelTemplate#GROUND}, with every file present. */
    public static Level blank(LevelSize size, LevelType type) {
        try {
            return LevelTemplate.create(size, type, Optional.empty());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Level tiny() {
        return blank(LevelSize.TINY, LevelType.SURVIVAL);
    }

    public static StoredMap write(Level level, Path folder) throws IOException {
        MapWriter.create(level, folder, Progress.NONE);
        return load(folder);
    }

    public static StoredMap load(Path folder) throws IOException {
        return LevelLoader.load(folder, Progress.NONE);
    }

    public static StoredMap save(StoredMap stored, Level level) throws IOException {
        return SavePlan.of(stored, level).commit(new Disk(), stored.folder().resolveSibling("kept"), Progress.NONE);
    }

    /** How far the middle tree of a level is above or below the ground, in metres. */
    public static double medianTreeGap(Level level) {
        double[] gaps = level.get(LevelFile.TREES).rows().stream()
                .filter(tree -> !tree.isPlaceholder())
                .map(Tree::position)
                .mapToDouble(at -> Math.abs(at.y() - level.ground().heightAt(at.x(), at.z())))
                .sorted()
                .toArray();
        return gaps[gaps.length / 2];
    }

    /** How many samples differ from their copy in the tile to the east or north. */
    public static long crackedSamples(Ground ground) {
        return ground.tiles().stream()
                .mapToLong(tile -> {
                    Tile east = ground.tile(
                            new TileCoord(tile.coord().x() + 1, tile.coord().y()));
                    Tile north = ground.tile(
                            new TileCoord(tile.coord().x(), tile.coord().y() + 1));
                    return IntStream.rangeClosed(0, 256)
                            .filter(i -> (east != null
                                            && east.heights().raw(i, 0)
                                                    != tile.heights().raw(i, 256))
                                    || (north != null
                                            && north.heights().raw(0, i)
                                                    != tile.heights().raw(256, i)))
                            .count();
                })
                .sum();
    }

    /** Every file under a folder with its digest, to compare two states of a map byte for byte. */
    public static Map<String, Digest> digests(Path folder) throws IOException {
        Map<String, Digest> digests = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                digests.put(
                        FilenameUtils.separatorsToUnix(folder.relativize(file).toString()),
                        Digest.of(DiskFile.at(file)));
            }
        }
        return digests;
    }
}
