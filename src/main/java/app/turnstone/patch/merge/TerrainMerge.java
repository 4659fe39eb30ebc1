package app.turnstone.patch.merge;

import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.HoleTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.terrain.Tile;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Merges the list of tiles, and each tile's heights by sample, paint by cell and holes by cell. None of these drift. */
final class TerrainMerge {
    private final Merging merging;

    private TerrainMerge(Merging merging) {
        this.merging = merging;
    }

    /** Leaves all three hierarchies listing the merged tiles. */
    static void of(Merging merging) {
        new TerrainMerge(merging).merge();
    }

    private void merge() {
        convertLegacyBase();
        ThreeVersions<List<ListedTile>> listed =
                merging.values(LevelFile.HIERARCHY).map(Hierarchy::tiles);
        ThreeVersions<Map<TileCoord, ListedTile>> byPlace = listed.map(tiles -> tiles.stream()
                .collect(Collectors.toMap(
                        ListedTile::coord, tile -> tile, (first, repeat) -> first, LinkedHashMap::new)));
        Set<TileCoord> places = new LinkedHashSet<>(byPlace.ours().keySet());
        places.addAll(byPlace.theirs().keySet());
        merging.levels
                .theirs()
                .changedSince(merging.levels.base())
                .forEach(file -> LevelFile.tileOf(file.path()).ifPresent(places::add));

        List<ListedTile> tiles = new ArrayList<>();
        List<TileCoord> shared = new ArrayList<>();
        for (TileCoord at : places) {
            ThreeVersions<Optional<ListedTile>> listing = byPlace.map(all -> Optional.ofNullable(all.get(at)));
            if (listing.base().isPresent()
                    && listing.ours().isPresent() != listing.theirs().isPresent()) {
                Side winner = removedByOne(at, listing);
                LevelFile.ofTile(at).forEach(file -> merging.take(winner, file));
                listing.get(winner).ifPresent(tiles::add);
            } else {
                listing.merged(() -> Optional.of(materials(at, listing))).ifPresent(tiles::add);
                shared.add(at);
                paint(at);
                holes(at);
            }
        }
        HeightMerge.of(merging, shared, tiles.stream().map(ListedTile::coord).collect(Collectors.toSet()));
        List<ListedTile> merged = listed.merged(() -> tiles).stream()
                        .distinct()
                        .collect(Collectors.toSet())
                        .equals(Set.copyOf(tiles))
                ? listed.merged(() -> tiles)
                : tiles;
        merging.levels = merging.levels.map(level -> level.hierarchy().tiles().equals(merged)
                ? level
                : level.update(LevelFile.HIERARCHY, hierarchy -> hierarchy.withTiles(merged)));
    }

    /** Two sides that have each converted legacy terrain are compared with the tiles that the game made of it. */
    private void convertLegacyBase() {
        ThreeVersions<Level> levels = merging.levels;
        ThreeVersions<Boolean> converted = levels.map(level -> level.has(LevelFile.CONVERTED_MARKER));
        for (Side side : List.of(Side.OURS, Side.THEIRS)) {
            if (!converted.base()
                    && converted.get(side)
                    && !converted.get(side.other())
                    && LevelFile.fixedFiles().stream()
                            .anyMatch(file -> file.kind() == LevelFile.Kind.LEGACY_IMAGE
                                    && merging.changed(side.other(), file))) {
                throw new Refusal("one side converted the legacy terrain to tiles while the other edited it");
            }
        }
        if (levels.base().hasLegacyGround() && converted.ours() && converted.theirs()) {
            Level base = levels.base();
            for (Tile tile : levels.base().ground().tiles()) {
                base = base.withPart(Part.present(LevelFile.heights(tile.coord()), tile.heights()))
                        .withPart(Part.present(LevelFile.splats(tile.coord()), tile.splats()));
            }
            merging.levels = new ThreeVersions<>(
                    base.update(
                            LevelFile.HIERARCHY,
                            hierarchy -> hierarchy.withTiles(levels.base().ground().tiles().stream()
                                    .map(Tile::listing)
                                    .toList())),
                    levels.ours(),
                    levels.theirs());
        }
    }

    private Side removedByOne(TileCoord at, ThreeVersions<Optional<ListedTile>> listing) {
        Side keeper = listing.ours().isPresent() ? Side.OURS : Side.THEIRS;
        if (listing.get(keeper).equals(listing.base())
                && LevelFile.ofTile(at).stream().noneMatch(file -> merging.changed(keeper, file))) {
            return keeper.other();
        }
        ThreeVersions<Conflict.Version> states =
                listing.map(it -> new Conflict.Version(it.isEmpty() ? "removed" : "edited"));
        return merging.decide(new Conflict(
                "tile " + at,
                LevelFile.heights(at).path(),
                "Tile " + at,
                states.ours(),
                states.theirs(),
                Optional.of(area(at, 0, 0).union(area(at, HeightTile.CELLS, HeightTile.CELLS))),
                0,
                0));
    }

    private ListedTile materials(TileCoord at, ThreeVersions<Optional<ListedTile>> listing) {
        ThreeVersions<List<Guid>> layers =
                listing.map(it -> it.orElse(new ListedTile(at, List.of())).materials());
        return new ListedTile(
                at,
                IntStream.range(0, ListedTile.LAYERS)
                        .mapToObj(layer -> {
                            ThreeVersions<Guid> material = layers.map(all -> all.get(layer));
                            ThreeVersions<String> names = material.map(guid -> guid.isNone()
                                    ? "none"
                                    : TerrainMaterials.stock(guid)
                                            .map(TerrainMaterials.Stock::name)
                                            .orElse(guid.toString()));
                            return material.merged(() -> material.get(merging.decide(
                                    LevelFile.HIERARCHY,
                                    "Tile " + at + ", material " + (layer + 1),
                                    names.ours(),
                                    names.theirs())));
                        })
                        .toList());
    }

    /** A cell's eight weights belong together, so they are taken from one side. */
    private void paint(TileCoord at) {
        LevelFile<SplatTile> file = LevelFile.splats(at);
        if (!merging.changed(Side.OURS, file) || !merging.changed(Side.THEIRS, file)) {
            merging.whole(file);
            return;
        }
        ThreeVersions<LongBuffer> cells = merging.values(file)
                .map(tile -> ByteBuffer.wrap(tile.bytes().array()).asLongBuffer());
        int[] theirs = IntStream.range(0, cells.base().limit())
                .filter(i -> cells.theirs().get(i) != cells.base().get(i)
                        && cells.theirs().get(i) != cells.ours().get(i))
                .toArray();
        int[] clashes = IntStream.of(theirs)
                .filter(i -> cells.ours().get(i) != cells.base().get(i))
                .toArray();
        Conflict.Version painted = new Conflict.Version("painted");
        Side choice = clashes.length == 0
                ? Side.OURS
                : merging.decide(new Conflict(
                        file.path(),
                        file.path(),
                        "Paint of tile " + at + ", " + Words.count(clashes.length, "cell"),
                        painted,
                        painted,
                        IntStream.of(clashes)
                                .mapToObj(i -> area(at, i / SplatTile.CELLS, i % SplatTile.CELLS))
                                .reduce(Box::union),
                        clashes.length,
                        0));
        ByteBuffer merged =
                ByteBuffer.wrap(merging.values(file).ours().bytes().array().clone());
        IntStream.of(theirs)
                .filter(i -> choice == Side.THEIRS
                        || cells.ours().get(i) == cells.base().get(i))
                .forEach(i -> merged.putLong(i * Long.BYTES, cells.theirs().get(i)));
        merging.store(file, new SplatTile(Bytes.wrap(merged.array())));
    }

    /** A cell has only two states, so two sides that change it agree. */
    private void holes(TileCoord at) {
        LevelFile<HoleTile> file = LevelFile.holes(at);
        if (!merging.changed(Side.OURS, file) || !merging.changed(Side.THEIRS, file)) {
            merging.whole(file);
            return;
        }
        ThreeVersions<byte[]> bits =
                merging.values(file).map(tile -> tile.bytes().array());
        byte[] merged = bits.ours().clone();
        for (int i = 1; i < merged.length; i++) {
            merged[i] =
                    (byte) (bits.base()[i] ^ ((bits.base()[i] ^ bits.ours()[i]) | (bits.base()[i] ^ bits.theirs()[i])));
        }
        merging.store(file, new HoleTile(Bytes.wrap(merged)));
    }

    /** The point of a sample, at our ground's height. */
    private Box area(TileCoord at, int row, int column) {
        return HeightMerge.point(at, merging.levels.ours().get(LevelFile.heights(at)), row, column);
    }
}
