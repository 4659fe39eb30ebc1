package app.turnstone.operation.combine;

import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.edit.terrain.TileEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.HoleTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.operation.Proposal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The terrain's side of shifting and merging. */
final class GroundMoves {
    private static final Ground NOTHING = new Ground(List.of());

    private GroundMoves() {}

    /** Moving by part of a tile leaves a rim of holes; moving back drops the tiles that are nothing else. */
    static Level shift(Level level, Offset by, Proposal.Findings findings, Progress progress) {
        Ground stored = asStored(level);
        Ground ground = turned(stored, by, findings);
        List<Tile> tiles = build(
                inListedOrder(ground, by),
                progress,
                at -> new TileMosaic(at, new MovedGround(ground, by), new MovedGround(NOTHING, by), 0, findings)
                        .build());
        List<Tile> kept = tiles.stream()
                .filter(tile -> by.keepsTiles() || !isAllHoles(tile))
                .toList();
        if (kept.size() > ground.tiles().size()) {
            findings.notices.add("The offset is not a whole number of 1,024 m tiles, so the ground now takes "
                    + kept.size() + " tiles, with holes where it does not reach");
        }
        Level result = level;
        Set<TileCoord> places = kept.stream().map(Tile::coord).collect(Collectors.toSet());
        for (LevelFile<?> file : stored.tiles().stream()
                .map(Tile::coord)
                .filter(at -> !places.contains(at))
                .flatMap(at -> LevelFile.ofTile(at).stream())
                .toList()) {
            result = result.without(file);
        }
        return store(result, kept, List.of(), findings);
    }

    /** Each tile's nearest successor comes first and keeps its place in the list, so moving back gives the same list. */
    private static List<TileCoord> inListedOrder(Ground ground, Offset by) {
        double side = HeightTile.CELLS * HeightTile.SPACING;
        return Stream.concat(
                        ground.tiles().stream()
                                .map(tile -> new TileCoord(
                                        tile.coord().x() + (int) Math.rint(by.x() / side),
                                        tile.coord().y() + (int) Math.rint(by.z() / side))),
                        new MovedGround(ground, by).covered())
                .distinct()
                .toList();
    }

    static Level merge(
            Level base, Level other, Combination.Choices choices, Proposal.Findings findings, Progress progress) {
        Ground own = asStored(base);
        Ground incoming = turned(asStored(other), choices.at(), findings);
        Set<TileCoord> covered =
                new MovedGround(incoming, choices.at()).covered().collect(Collectors.toCollection(LinkedHashSet::new));
        Stream<TileCoord> bordering = own.tiles().stream()
                .map(Tile::coord)
                .filter(at -> choices.baseWins()
                        && covered.stream()
                                .anyMatch(
                                        near -> Math.abs(near.x() - at.x()) <= 1 && Math.abs(near.y() - at.y()) <= 1));
        List<Tile> tiles =
                build(Stream.concat(covered.stream(), bordering).distinct().toList(), progress, at -> {
                    MovedGround mine = new MovedGround(own, Offset.NONE);
                    MovedGround theirs = new MovedGround(incoming, choices.at());
                    return new TileMosaic(
                                    at,
                                    choices.baseWins() ? mine : theirs,
                                    choices.baseWins() ? theirs : mine,
                                    choices.blend(),
                                    findings)
                            .build();
                });
        return store(base, tiles, own.tiles(), findings);
    }

    private static Ground turned(Ground ground, Offset by, Proposal.Findings findings) {
        double change = TurnedGround.largestChange(ground, by.turn());
        if (change >= 0.1) {
            findings.notices.add(Words.format(
                    "The game splits each 4 m square of ground along one diagonal, which does not turn. Every sample keeps its height, but between them the roughest ground changes by up to %.1f m",
                    change));
        }
        return TurnedGround.of(ground, by.turn());
    }

    /** With the holes of the files alone: those that volumes cut move with the volumes. */
    private static Ground asStored(Level level) {
        return new Ground(level.ground().tiles().stream()
                .map(tile -> tile.withHoles(level.get(LevelFile.holes(tile.coord()))))
                .toList());
    }

    private static List<Tile> build(List<TileCoord> places, Progress progress, Function<TileCoord, Tile> builder) {
        AtomicInteger done = new AtomicInteger();
        return places.parallelStream()
                .map(at -> {
                    progress.checkCancelled();
                    progress.report("Moving the ground", done.getAndIncrement(), places.size());
                    return builder.apply(at);
                })
                .toList();
    }

    /** Lists the tiles after those that stay, or in their place. */
    private static Level store(Level level, List<Tile> tiles, Collection<Tile> staying, Proposal.Findings findings) {
        Map<TileCoord, ListedTile> listed = new LinkedHashMap<>();
        Stream.concat(staying.stream(), tiles.stream()).forEach(tile -> listed.put(tile.coord(), tile.listing()));
        Set<TileCoord> before =
                level.hierarchy().tiles().stream().map(ListedTile::coord).collect(Collectors.toSet());
        Level result = level;
        for (Tile tile : tiles) {
            TileCoord at = tile.coord();
            if (!before.contains(at) && level.has(LevelFile.heights(at))) {
                findings.notices.add("Files left behind by tiles that were once removed are replaced");
            }
            result = TileEdits.withFiles(result, at, tile.heights(), tile.splats());
            boolean filledUp = tile.holes().equals(HoleTile.SOLID)
                    && !result.get(LevelFile.holes(at)).equals(HoleTile.SOLID);
            result = filledUp ? result.without(LevelFile.holes(at)) : result.with(LevelFile.holes(at), tile.holes());
        }
        return listed.isEmpty() && before.isEmpty()
                ? result
                : result.update(LevelFile.HIERARCHY, hierarchy -> hierarchy.withTiles(List.copyOf(listed.values())));
    }

    private static boolean isAllHoles(Tile tile) {
        byte[] bits = tile.holes().bytes().array();
        return IntStream.range(1, bits.length).allMatch(i -> bits[i] == 0);
    }
}
