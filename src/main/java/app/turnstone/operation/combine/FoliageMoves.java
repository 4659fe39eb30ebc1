package app.turnstone.operation.combine;

import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.format.foliage.Instances;
import app.turnstone.format.foliage.Spool;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Turn;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.Proposal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Moves a map's grass and pebbles, tile by tile, so that only a few tiles are in memory at once. */
final class FoliageMoves {
    private FoliageMoves() {}

    /** Gives {@code base} the foliage of {@code source}, moved; in place of its own, or with {@code keepOwn} as well. */
    static Level moved(Level base, boolean keepOwn, Level source, Offset by, Proposal.Findings findings) {
        Foliage own = new Foliage(base);
        Foliage other = new Foliage(source);
        try {
            Map<TileCoord, FoliageTile> moving = other.tiles();
            if (moving.isEmpty()) {
                return base;
            }
            Map<TileCoord, FoliageTile> tiles = new TreeMap<>(keepOwn ? own.tiles() : Map.of());
            Map<TileCoord, List<TileCoord>> sources = new TreeMap<>();
            moving.keySet()
                    .forEach(at -> targets(at, by)
                            .forEach(target -> sources.computeIfAbsent(target, unused -> new ArrayList<>())
                                    .add(at)));
            Spool spool = new Spool();
            sources.forEach((target, from) -> {
                Map<Guid, Instances.Builder> meshes = new LinkedHashMap<>();
                tiles.getOrDefault(target, FoliageTile.EMPTY)
                        .read()
                        .forEach((asset, instances) -> meshes.put(asset, new Instances.Builder().addAll(instances)));
                from.forEach(at -> Objects.requireNonNull(moving.get(at))
                        .read()
                        .forEach((asset, instances) -> file(
                                instances,
                                by,
                                targets(at, by),
                                target,
                                meshes.computeIfAbsent(asset, unused -> new Instances.Builder()))));
                Map<Guid, Instances> built = new LinkedHashMap<>();
                // Parts of several tiles stand one after the other, which lower graphics settings would show as
                // stripes.
                boolean mixed = from.size() > 1 || tiles.containsKey(target);
                meshes.forEach((asset, mesh) -> built.put(
                        asset, mixed ? mesh.shuffled(new SplittableRandom(target.hashCode())) : mesh.build()));
                tiles.put(target, spool.keep(FoliageTile.of(built)));
            });
            tiles.values().removeIf(FoliageTile::isEmpty);
            if (own.usesTileFiles()) {
                findings.notices.add(
                        "Foliage goes into Foliage.blob, as in a save by the game's editor. The old Foliage folder stays, unused");
            }
            return own.replaced(
                    tiles,
                    Stream.concat(
                                    keepOwn ? own.listed().stream() : Stream.empty(),
                                    other.listed().stream()
                                            .map(at -> targets(at, by).get(0)))
                            .toList());
        } catch (Refusal e) {
            findings.notices.add("Bake foliage again, as it could not be moved: " + e.getMessage());
            return base;
        }
    }

    /** The one tile, or up to four, that a tile comes to lie in. */
    private static List<TileCoord> targets(TileCoord from, Offset by) {
        TileCoord turned = from.turned(by.turn());
        double x = (double) turned.x() * FoliageTile.SIDE + by.x();
        double z = (double) turned.y() * FoliageTile.SIDE + by.z();
        return FoliageTile.covering(x, z, x + FoliageTile.SIDE - 1, z + FoliageTile.SIDE - 1)
                .toList();
    }

    /** An instance on the very edge of its tile stays with the tiles that the rest go to. */
    private static void file(
            Instances instances, Offset by, List<TileCoord> targets, TileCoord target, Instances.Builder into) {
        Turn turn = by.turn();
        for (int i = 0; i < instances.count(); i++) {
            Matrix4x3f matrix = instances.matrix(i);
            Vector3f column = new Vector3f();
            for (int axis = 0; axis < 4; axis++) {
                matrix.getColumn(axis, column);
                Vec3 stored = new Vec3(column.x, column.y, column.z);
                Vec3 turned = turn == Turn.NONE ? stored : turn.point(stored);
                Vec3 next = axis == 3 ? turned.plus(by.toVec3()) : turned;
                matrix.setColumn(axis, column.set(next.x(), next.y(), next.z()));
            }
            TileCoord lies = FoliageTile.at(matrix.m30(), matrix.m32());
            if (target.equals(targets.contains(lies) ? lies : targets.get(0))) {
                into.add(matrix, instances.isBaked(i));
            }
        }
    }
}
