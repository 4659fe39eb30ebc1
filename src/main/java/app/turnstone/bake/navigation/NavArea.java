package app.turnstone.bake.navigation;

import app.turnstone.base.Blob;
import app.turnstone.base.IdentityCache;
import app.turnstone.format.baked.Navmesh;
import app.turnstone.geometry.Box;
import app.turnstone.level.BakeBox;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavFlags;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A navigation flag, and the box that a bake of it fills.
 *
 * @param index its place among the flags, and the number of its mesh file
 */
public record NavArea(int index, ThingId flag, Vec3 centre, Vec3 size) {
    /** A tile's side, in cells of 0.1 m. */
    static final int CELLS = 128;

    static final float CELL = 0.1f;

    private static final IdentityCache<Blob, Optional<NavGraph>> GRAPHS = new IdentityCache<>();

    /** In the order of the file. Those whose numbers are not finite are left out. */
    public static List<NavArea> all(Level level) {
        NavFlags flags = level.get(LevelFile.NAV_FLAGS);
        int[] ids = flags.rows().ids().toArray();
        return IntStream.range(0, ids.length)
                .mapToObj(index -> {
                    NavFlags.Flag flag = flags.rows().get(ids[index]);
                    BakeBox box = BakeBox.of(
                            level, flag.position(), extent(flags, flag.width()), extent(flags, flag.height()));
                    return new NavArea(index, new ThingId(ThingKind.NAV_FLAG, ids[index]), box.centre(), box.size());
                })
                .filter(area -> area.centre.isFinite() && area.size.isFinite())
                .toList();
    }

    private static float extent(NavFlags flags, float stored) {
        return Math.max(32, Math.min(1024, flags.extent(stored)));
    }

    public LevelFile<Blob> file() {
        return LevelFile.navmesh(index);
    }

    public int columns() {
        return tiles(size.x());
    }

    public int rows() {
        return tiles(size.z());
    }

    /** With the last row and column of tiles, which overhang it. */
    public Box box() {
        Vec3 low = centre.minus(size.times(0.5));
        return new Box(
                low.x(), low.y(), low.z(), (float) (low.x() + columns() * Navmesh.TILE), low.y() + size.y(), (float)
                        (low.z() + rows() * Navmesh.TILE));
    }

    /** Nothing where it was never baked. Refuses a damaged file. */
    public Optional<Navmesh> mesh(Level level) {
        return Optional.of(level)
                .filter(it -> it.has(file()))
                .map(it -> Navmesh.read(file(), it.get(file())))
                .filter(mesh -> !mesh.tiles().isEmpty());
    }

    /** The same, linked. It is worked out once for each file. */
    public Optional<NavGraph> graph(Level level) {
        return level.has(file())
                ? GRAPHS.get(level.get(file()), content -> mesh(level).map(NavGraph::new))
                : Optional.empty();
    }

    private static int tiles(float metres) {
        return ((int) (metres / CELL + 0.5f) + CELLS - 1) / CELLS;
    }
}
