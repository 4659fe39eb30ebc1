package app.turnstone.bake.navigation;

import app.turnstone.bake.Placed;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.format.baked.Navmesh;
import app.turnstone.geometry.Box;
import app.turnstone.level.BakeBox;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.world.NavBounds;
import app.turnstone.model.ModelSource;
import app.turnstone.patch.match.Parts;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A bake of one navigation area. Making it reads the models, so that what is missing can be named before any work. */
public final class NavigationBake {
    /** {@code tiles} is how many were baked. The others were kept, since nothing that reaches them has changed. */
    public record Result(Level level, int tiles) {}

    private final NavArea area;
    private final Obstacles obstacles;
    private final ModelSource models;

    public NavigationBake(Things things, ModelSource models, NavArea area) {
        this.area = area;
        this.models = models;
        obstacles = new Obstacles(things, models, area.box());
    }

    public NavArea area() {
        return area;
    }

    /** Names the objects in the area that have no readable model, and so would be left out. */
    public Optional<String> missing() {
        List<Thing> objects = obstacles.unknown.stream()
                .filter(thing -> thing.kind() != ThingKind.TREE)
                .toList();
        return objects.stream()
                .findFirst()
                .map(first -> "Navigation area " + area.index() + " has " + Words.count(objects.size(), "object")
                        + " with no readable model: "
                        + Words.some(
                                objects.stream().map(Thing::label).distinct().toList(), 5) + " ("
                        + models.whyNoModel(first.asset().orElseThrow()).orElse("") + ")");
    }

    /** The names of the trees that have none. */
    public List<String> missingTrees() {
        return obstacles.unknown.stream()
                .filter(thing -> thing.kind() == ThingKind.TREE)
                .map(Thing::label)
                .distinct()
                .toList();
    }

    /** Stores the mesh, and its box in the bounds, in a level with the same ground and things. */
    public Result run(Level level, Optional<TileFingerprints> known, Progress progress) {
        int count = area.columns() * area.rows();
        long[] before = known.filter(cache -> level.has(area.file()))
                .map(cache -> cache.of(level.get(area.file()), count))
                .orElse(new long[0]);
        List<Navmesh.Tile> old = before.length == 0
                ? List.of()
                : area.mesh(level).map(Navmesh::tiles).orElse(List.of());
        long[] now = IntStream.range(0, count)
                .parallel()
                .mapToLong(index -> new TileBake(area, index, level.ground(), obstacles).fingerprint())
                .toArray();
        // Picked out first, since stale tiles lie together and would otherwise all fall to one thread.
        List<Integer> stale = IntStream.range(0, count)
                .filter(index -> old.size() != count || before[index] != now[index])
                .boxed()
                .toList();
        AtomicInteger done = new AtomicInteger();
        Map<Integer, Navmesh.Tile> baked = stale.parallelStream().collect(Collectors.toMap(index -> index, index -> {
            progress.checkCancelled();
            progress.report("Baking navigation area " + area.index(), done.getAndIncrement(), stale.size());
            return new TileBake(area, index, level.ground(), obstacles).bake();
        }));
        List<Navmesh.Tile> tiles = IntStream.range(0, count)
                .mapToObj(index -> Objects.requireNonNullElseGet(baked.get(index), () -> old.get(index)))
                .toList();
        Bytes mesh =
                new Navmesh(1, area.centre(), area.size(), area.columns(), area.rows(), tiles, Bytes.EMPTY).toBytes();
        known.ifPresent(cache -> cache.remember(mesh, now));
        return new Result(
                withBounds(
                        (level.has(area.file()) && Parts.same(level.get(area.file()), mesh))
                                ? level
                                : level.with(area.file(), mesh)),
                baked.size());
    }

    /**
     * For an area that cannot be baked whole. It bakes the tiles that an edit has changed and that lie clear of every object without a
     * model, and keeps the rest of the mesh.
     */
    public Level patch(Level level, Things before, Progress progress) {
        Obstacles earlier = new Obstacles(before, models, area.box());
        return area.mesh(level)
                .filter(mesh -> mesh.columns() == area.columns()
                        && mesh.rows() == area.rows()
                        && Math.abs(mesh.borderX(0) - 1000 * area.box().minX()) < 1
                        && Math.abs(mesh.borderZ(0) - 1000 * area.box().minZ()) < 1)
                .map(mesh -> new Navmesh(
                                mesh.version(),
                                mesh.centre(),
                                mesh.size(),
                                mesh.columns(),
                                mesh.rows(),
                                IntStream.range(0, mesh.tiles().size())
                                        .parallel()
                                        .mapToObj(index -> {
                                            progress.checkCancelled();
                                            TileBake tile = new TileBake(area, index, level.ground(), obstacles);
                                            return isKnown(index)
                                                            && tile.fingerprint()
                                                                    != new TileBake(
                                                                                    area,
                                                                                    index,
                                                                                    before.level()
                                                                                            .ground(),
                                                                                    earlier)
                                                                            .fingerprint()
                                                    ? tile.bake()
                                                    : mesh.tiles().get(index);
                                        })
                                        .toList(),
                                mesh.rest())
                        .toBytes())
                .filter(mesh -> !Parts.same(level.get(area.file()), mesh))
                .map(mesh -> level.with(area.file(), mesh))
                .orElse(level);
    }

    private boolean isKnown(int tile) {
        double x = area.box().minX() + Navmesh.TILE * (tile % area.columns());
        double z = area.box().minZ() + Navmesh.TILE * Math.floorDiv(tile, area.columns());
        Box square = Box.column(x, z, x + Navmesh.TILE, z + Navmesh.TILE);
        return obstacles.unknown.stream()
                .noneMatch(thing ->
                        thing.kind() != ThingKind.TREE && Placed.isNear(thing, square, Obstacles.UNKNOWN_REACH));
    }

    /** Entries that the file lacks for earlier flags are added too, so that this one gets its own place. */
    private Level withBounds(Level level) {
        return level.update(LevelFile.NAV_BOUNDS, bounds -> {
            List<NavBounds.Area> areas = new ArrayList<>(bounds.areas());
            List<NavArea> flags = NavArea.all(level);
            while (areas.size() <= area.index()) {
                NavArea next = flags.stream()
                        .filter(flag -> flag.index() == areas.size())
                        .findFirst()
                        .orElse(area);
                areas.add(new BakeBox(next.centre(), next.size()).bounds());
            }
            areas.set(area.index(), new BakeBox(area.centre(), area.size()).bounds());
            return new NavBounds(bounds.version(), areas);
        });
    }
}
