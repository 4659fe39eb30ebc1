package app.turnstone.edit.combine;

import app.turnstone.base.Blob;
import app.turnstone.base.Refusal;
import app.turnstone.format.baked.BakedFoliage;
import app.turnstone.format.baked.Navmesh;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TextNode;
import app.turnstone.level.hierarchy.TextNode.Table;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Turn;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.level.world.NavFlags;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Moves what the game's editor baked, navigation meshes and foliage, or says what has to be baked again. */
final class BakedMoves {
    /** A Foliage.blob of this size has no tiles. */
    private static final int EMPTY_FOLIAGE = 12;

    private BakedMoves() {}

    static Level navigation(Level level, Offset by, Proposal.Findings findings) {
        Turn turn = by.turn();
        Level result = level.update(
                        LevelFile.NAV_FLAGS,
                        flags -> flags.withRows(flags.rows()
                                .map(flag -> new NavFlags.Flag(
                                        by.apply(flag.position()),
                                        turn.swapsAxes() ? flag.height() : flag.width(),
                                        turn.swapsAxes() ? flag.width() : flag.height()))))
                .update(
                        LevelFile.NAV_BOUNDS,
                        bounds -> new NavBounds(
                                bounds.version(),
                                bounds.areas().stream()
                                        .map(area ->
                                                new NavBounds.Area(by.apply(area.centre()), turn.size(area.size())))
                                        .toList()));
        List<NavBounds.Area> areas = result.get(LevelFile.NAV_BOUNDS).areas();
        for (int index = 0; index <= Limit.BYTE; index++) {
            LevelFile<Blob> file = LevelFile.navmesh(index);
            try {
                if (level.has(file)) {
                    Navmesh mesh = Navmesh.read(file, level.get(file));
                    result = result.with(
                            file,
                            (turn == Turn.NONE ? mesh : mesh.turned(turn))
                                    .moved(by.toVec3())
                                    .toBytes());
                }
            } catch (Refusal e) {
                if (turn != Turn.NONE) {
                    Navmesh empty = index < areas.size()
                            ? Navmesh.unbaked(
                                    areas.get(index).centre(),
                                    areas.get(index).size().minus(Vec3.all(NavBounds.MARGIN)))
                            : Navmesh.unbaked(Vec3.ZERO, Vec3.ZERO);
                    result = result.with(file, empty.toBytes());
                }
                findings.notices.add("Bake navigation area " + index + " again in the game's editor, as its mesh "
                        + (turn == Turn.NONE ? "could not be moved: " : "could not be turned and is emptied: ")
                        + e.getMessage());
            }
        }
        return result;
    }

    /** Gives {@code base} the foliage of {@code source}, moved; in place of its own, or with {@code keepOwn} as well. */
    static Level foliage(Level base, boolean keepOwn, Level source, Offset by, Proposal.Findings findings) {
        boolean oldFiles = !source.hierarchy().usesFoliageBlob()
                && !source.carriedUnder("Foliage/").isEmpty();
        boolean baseIsOld = base.hierarchy().first(ItemType.FOLIAGE_SYSTEM).isPresent()
                && !base.hierarchy().usesFoliageBlob();
        boolean hasBlob = source.hierarchy().usesFoliageBlob()
                && source.get(LevelFile.FOLIAGE).size() > EMPTY_FOLIAGE;
        if (oldFiles || (hasBlob && baseIsOld)) {
            findings.notices.add(
                    "Bake foliage again in the game's editor: it is in the old Foliage folder, which cannot be moved");
            return base;
        }
        Set<TileCoord> tiles = new LinkedHashSet<>(keepOwn ? listed(base) : List.of());
        listed(source).stream()
                .map(at -> at.turned(by.turn()))
                .forEach(at -> tiles.add(new TileCoord(
                        at.x() + (int) Math.rint((double) by.x() / BakedFoliage.TILE),
                        at.y() + (int) Math.rint((double) by.z() / BakedFoliage.TILE))));
        Level result = base;
        if (hasBlob) {
            try {
                BakedFoliage foliage = new BakedFoliage();
                if (keepOwn && base.has(LevelFile.FOLIAGE)) {
                    foliage.add(base.get(LevelFile.FOLIAGE), Turn.NONE, Vec3.ZERO);
                }
                foliage.add(source.get(LevelFile.FOLIAGE), by.turn(), by.toVec3());
                tiles.addAll(foliage.tiles());
                result = base.with(LevelFile.FOLIAGE, foliage.toBytes());
            } catch (Refusal e) {
                findings.notices.add(
                        "Bake foliage again in the game's editor, as it could not be moved: " + e.getMessage());
                return base;
            }
        }
        return List.copyOf(tiles).equals(listed(base))
                ? result
                : result.update(LevelFile.HIERARCHY, hierarchy -> withListed(hierarchy.withFoliageSystem(), tiles));
    }

    private static List<TileCoord> listed(Level level) {
        return level.hierarchy().first(ItemType.FOLIAGE_SYSTEM).stream()
                .flatMap(item -> item.body().list("Tiles").stream())
                .flatMap(node -> node instanceof Table tile ? Stream.of(TileCoord.of(tile)) : Stream.empty())
                .toList();
    }

    private static Hierarchy withListed(Hierarchy hierarchy, Set<TileCoord> tiles) {
        int id = hierarchy.ids(ItemType.FOLIAGE_SYSTEM).get(0);
        HierarchyItem system = hierarchy.items().get(id);
        TextNode list = TextNode.Sequence.of(
                tiles.stream().map(at -> at.into(Table.EMPTY)).toList());
        return hierarchy.withItems(
                hierarchy.items().with(id, system.withBody(system.body().with("Tiles", list))));
    }
}
