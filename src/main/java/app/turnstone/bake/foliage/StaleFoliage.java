package app.turnstone.bake.foliage;

import app.turnstone.assets.Catalogue;
import app.turnstone.bake.foliage.FoliageAsset.Kind;
import app.turnstone.base.Guid;
import app.turnstone.format.foliage.BlobReader;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.format.foliage.Instances;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.EngineGround;
import app.turnstone.geometry.GroundChanges;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Tile;
import app.turnstone.model.ModelSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Tells, from the map alone, which foliage tiles no longer fit the ground, its paint or the volumes. Asked again about a
 * later state of one level, it looks only at the tiles that the edits reached. For one thread at a time.
 */
public final class StaleFoliage {
    /** So many instances of each mesh are looked at in a tile. */
    private static final int SAMPLE = 64;

    /** Beyond the asset's own offset, in metres. */
    private static final double OFF_GROUND = 0.25;

    /** What is the matter with a tile. */
    public enum State {
        FRESH,
        OFF_THE_GROUND,
        WRONG_COUNT,
        /** Nothing is baked there, where something would grow. */
        BARE,
        /** It has foliage, but an asset that it grew from is missing. */
        UNKNOWN;

        public boolean isStale() {
            return this != FRESH && this != UNKNOWN;
        }
    }

    private final Map<TileCoord, State> states = new ConcurrentHashMap<>();
    private @Nullable Level last;
    private List<?> given = List.of();

    /** The tiles that are not fresh. */
    public Map<TileCoord, State> of(Level level, ModelSource models) {
        GrowthRules rules = new GrowthRules(level, models.catalogue());
        Foliage foliage = new Foliage(level);
        Level before = last;
        last = null;
        List<?> inputs = List.of(
                models.catalogue(),
                models.arrivals(),
                rules.volumes(),
                level.ground().tiles().stream().map(Tile::listing).toList());
        List<TileCoord> tiles;
        if (before == null || !inputs.equals(given)) {
            states.clear();
            tiles = Stream.concat(
                            rules.tiles(), foliage.tiles().keySet().stream().filter(rules::bakes))
                    .distinct()
                    .toList();
        } else {
            tiles = Stream.concat(
                            foliage.changedSince(before).stream(),
                            GroundChanges.between(before.ground(), level.ground()).stream()
                                    .map(patch -> patch.area().grown(1))
                                    .flatMap(area ->
                                            FoliageTile.covering(area.minX(), area.minZ(), area.maxX(), area.maxZ())))
                    .distinct()
                    .filter(rules::bakes)
                    .toList();
        }
        Surroundings surroundings = new Surroundings(
                level, models, tiles.stream().map(GrowthRules::box).reduce(Box.NONE, Box::union));
        boolean neverBaked = !level.has(LevelFile.FOLIAGE) && !foliage.usesTileFiles();
        tiles.parallelStream().forEach(at -> {
            State state = !neverBaked
                    ? state(at, foliage.tile(at), rules, surroundings, models.catalogue())
                    : wouldGrow(at, rules) ? State.BARE : State.FRESH;
            states.compute(at, (same, old) -> state == State.FRESH ? null : state);
        });
        last = level;
        given = inputs;
        return new TreeMap<>(states);
    }

    private static State state(
            TileCoord at, FoliageTile tile, GrowthRules rules, Surroundings surroundings, Catalogue catalogue) {
        if (!tile.isEmpty() && !rules.unknownMaterials(at).isEmpty()) {
            return State.UNKNOWN;
        }
        Map<Guid, Integer> baked = new HashMap<>();
        int off = 0;
        try (BlobReader cursor = new BlobReader()) {
            for (FoliageTile.Group group : tile.groups()) {
                Instances sample = group.read(cursor, SAMPLE);
                // Painted instances may come in a run, so a group that has any is counted whole.
                Instances all = sample.where(sample::isBaked) == sample ? sample : group.read(cursor, group.count());
                int count =
                        all == sample ? group.count() : all.where(all::isBaked).count();
                Optional<FoliageAsset> foliage =
                        catalogue.find(group.asset()).flatMap(asset -> FoliageAsset.of(asset, catalogue));
                if (count > 0 && foliage.isEmpty()) {
                    return State.UNKNOWN;
                }
                baked.merge(group.asset(), count, Integer::sum);
                double leeway = OFF_GROUND
                        + foliage.map(it -> 2 * Math.max(Math.abs(it.minOffset()), Math.abs(it.maxOffset())))
                                .orElse(0f);
                off += sample.where(i -> sample.isBaked(i)
                                && !(rules.ground.isSolid(sample.x(i), sample.z(i))
                                        && Math.abs(sample.y(i) - rules.ground.heightAt(sample.x(i), sample.z(i)))
                                                <= leeway))
                        .count();
            }
        }
        Set<Guid> present = baked.entrySet().stream()
                .filter(mesh -> mesh.getValue() > 0)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        if (!rules.whyNotRegrown(at, present, surroundings).isEmpty()) {
            return State.UNKNOWN;
        }
        Map<Guid, double[]> expected = expected(at, rules, cell -> false);
        boolean many = baked.entrySet().stream()
                .anyMatch(mesh -> isFarAbove(mesh.getValue(), expected.getOrDefault(mesh.getKey(), new double[2])[1]));
        if ((off > 1 || many) && surroundings.beds(GrowthRules.box(at)).isEmpty()) {
            return off > 1 ? State.OFF_THE_GROUND : State.WRONG_COUNT;
        } else if (!hasTooFew(baked, expected)) {
            return State.FRESH;
        }
        boolean bare = baked.values().stream().allMatch(count -> count == 0);
        // A bake may have been kept off roads and out of buildings.
        return !hasTooFew(
                        baked,
                        expected(
                                at,
                                rules,
                                cell -> IntStream.range(0, 9).anyMatch(i -> {
                                    double x = cell.minX + 2 * (i % 3);
                                    double z = cell.minZ + 2 * Math.floorDiv(i, 3);
                                    return surroundings.covers(x, cell.heightAt(x, z), z);
                                })))
                ? State.FRESH
                : bare ? State.BARE : State.WRONG_COUNT;
    }

    private static boolean hasTooFew(Map<Guid, Integer> baked, Map<Guid, double[]> expected) {
        for (Map.Entry<Guid, double[]> mesh : expected.entrySet()) {
            if (baked.getOrDefault(mesh.getKey(), 0) < mesh.getValue()[0] - leeway(mesh.getValue()[0])) {
                return true;
            }
        }
        return false;
    }

    private static boolean isFarAbove(int count, double most) {
        return count > most + leeway(most);
    }

    private static double leeway(double mean) {
        return mean / 5 + 4 * Math.sqrt(mean) + 4;
    }

    /** The least and the most of each mesh that the rule gives on average: cells wholly fit for it, and those partly so. */
    private static Map<Guid, double[]> expected(TileCoord at, GrowthRules rules, Predicate<EngineGround.Cell> covered) {
        Map<Guid, double[]> expected = new HashMap<>();
        rules.forEach(at, summingInto(expected, new Corners(rules.allowedIn(at), covered)));
        return expected;
    }

    /** Whether a bare tile has too few. Its first few cells usually tell. */
    private static boolean wouldGrow(TileCoord at, GrowthRules rules) {
        Map<Guid, double[]> expected = new HashMap<>();
        BooleanSupplier missed = () -> hasTooFew(Map.of(), expected);
        rules.forEach(at, summingInto(expected, new Corners(rules.allowedIn(at), cell -> false)), missed);
        return missed.getAsBoolean();
    }

    private static GrowthRules.Attempts summingInto(Map<Guid, double[]> expected, Corners corners) {
        return (cell, foliage, mean) -> {
            if (foliage.kind() == Kind.MESHES && corners.moveTo(cell)) {
                int fit = corners.fitFor(foliage);
                double[] range = expected.computeIfAbsent(foliage.asset().guid(), unused -> new double[2]);
                range[0] += fit == 4 ? mean : 0;
                range[1] += fit > 0 ? mean : 0;
            }
        };
    }

    /** The corners of one cell at a time, worked out once for all the assets that grow there. */
    private static final class Corners {
        private final BiPredicate<Kind, Vector3fc> allowed;
        private final Predicate<EngineGround.Cell> covered;
        private final Vector3f[] normals = {new Vector3f(), new Vector3f(), new Vector3f(), new Vector3f()};
        private EngineGround.@Nullable Cell cell;
        private boolean open;
        private int count;

        Corners(BiPredicate<Kind, Vector3fc> allowed, Predicate<EngineGround.Cell> covered) {
            this.allowed = allowed;
            this.covered = covered;
        }

        /** Gives false where the cell is covered. */
        boolean moveTo(EngineGround.Cell next) {
            if (next != cell) {
                cell = next;
                open = !covered.test(next);
                count = 0;
                for (int corner = 0; open && corner < 4; corner++) {
                    double x = next.minX + (corner % 2 == 0 ? 0.05 : 3.95);
                    double z = next.minZ + (corner < 2 ? 0.05 : 3.95);
                    if (allowed.test(Kind.MESHES, normals[count].set(x, next.heightAt(x, z), z))) {
                        next.normalAt(x, z, normals[count++]);
                    }
                }
            }
            return open;
        }

        int fitFor(FoliageAsset foliage) {
            int fit = 0;
            for (int i = 0; i < count; i++) {
                fit += foliage.growsOn(normals[i]) ? 1 : 0;
            }
            return fit;
        }
    }
}
