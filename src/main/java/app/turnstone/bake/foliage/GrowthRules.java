package app.turnstone.bake.foliage;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.bake.foliage.FoliageAsset.Element;
import app.turnstone.bake.foliage.FoliageAsset.Kind;
import app.turnstone.base.Guid;
import app.turnstone.base.Lazy;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.EngineGround;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What the ground's materials and the foliage volumes let grow where. Safe on any thread. */
final class GrowthRules {
    /** Along a side of a foliage tile. */
    static final int CELLS = FoliageTile.SIDE / HeightTile.SPACING;

    private static final int TILES = TileCoord.SIDE / FoliageTile.SIDE;

    /** A layer with less weight than this grows nothing. */
    private static final float LEAST_WEIGHT = 0.01f;

    /** Takes the mean number of attempts to place an asset in a cell. */
    @FunctionalInterface
    interface Attempts {
        void accept(EngineGround.Cell cell, FoliageAsset foliage, double mean);
    }

    /** {@code known} is false where the material or its collection is not installed. {@code gap} says why it may once have grown more. */
    private record Layer(List<Element> elements, boolean known, Optional<String> gap) {}

    private record Region(Volume volume, boolean additive, Set<Kind> kinds, Box box) {}

    final Ground ground;

    private final Catalogue catalogue;
    private final List<Region> regions = new ArrayList<>();
    private final boolean limited;
    private final Lazy<Set<Guid>> growing;
    private final Map<Guid, Layer> layers = new ConcurrentHashMap<>();

    GrowthRules(Level level, Catalogue catalogue) {
        this.catalogue = catalogue;
        ground = level.ground();
        growing = new Lazy<>(() -> level.ground().tiles().stream()
                .flatMap(tile -> tile.materials().stream())
                .distinct()
                .flatMap(material -> layer(material).elements.stream())
                .map(GrowthRules::grown)
                .collect(Collectors.toSet()));
        for (HierarchyItem item : level.items(ItemType.FOLIAGE_VOLUME)) {
            add(
                    item.volume(),
                    item.text("Mode").equals("ADDITIVE"),
                    Stream.of(Kind.values())
                            .filter(kind -> item.bool(kind.volumeKey))
                            .collect(Collectors.toSet()));
        }
        if (level.hasLegacyGround() && regions.stream().noneMatch(Region::additive)) {
            // The game's conversion of legacy terrain adds this one.
            int side = level.info().size().side();
            add(
                    new Volume(Volume.Form.BOX, Vec3.ZERO, new Quaterniond(), new Vec3(side, 2048, side)),
                    true,
                    Set.of(Kind.values()));
        }
        limited = regions.stream().anyMatch(Region::additive);
    }

    static Box box(TileCoord at) {
        double x = (double) at.x() * FoliageTile.SIDE;
        double z = (double) at.y() * FoliageTile.SIDE;
        return Box.column(x, z, x + FoliageTile.SIDE, z + FoliageTile.SIDE);
    }

    /** The tiles with ground that a bake may fill. */
    Stream<TileCoord> tiles() {
        return ground.tiles().stream()
                .map(Tile::coord)
                .flatMap(at -> FoliageTile.covering(
                        at.minX(), at.minZ(), at.minX() + TileCoord.SIDE - 1, at.minZ() + TileCoord.SIDE - 1))
                .filter(this::bakes);
    }

    /** Whether its centre is in an additive volume, or there is none. The game takes the centre of an empty tile at height 0. */
    boolean bakes(TileCoord at) {
        double x = (at.x() + 0.5) * FoliageTile.SIDE;
        double z = (at.y() + 0.5) * FoliageTile.SIDE;
        return !limited
                || regions.stream()
                        .anyMatch(region -> region.additive
                                && (region.volume.contains(x, 0, z)
                                        || region.volume.contains(x, ground.heightAt(x, z), z)));
    }

    /** Whether the volumes let a kind stand at a point of a tile. */
    BiPredicate<Kind, Vector3fc> allowedIn(TileCoord at) {
        Box box = box(at).grown(HeightTile.SPACING);
        Region[] near =
                regions.stream().filter(region -> region.box.intersects(box)).toArray(Region[]::new);
        return (kind, point) -> {
            boolean inside = !limited;
            for (Region region : near) {
                if ((!inside || !region.additive)
                        && region.kinds.contains(kind)
                        && region.volume.contains(point.x(), point.y(), point.z())) {
                    if (!region.additive) {
                        return false;
                    }
                    inside = true;
                }
            }
            return inside;
        };
    }

    void forEach(TileCoord at, Attempts attempts) {
        forEach(at, attempts, () -> false);
    }

    /** It stops at the first cell before which there has been enough. */
    void forEach(TileCoord at, Attempts attempts, BooleanSupplier enough) {
        Tile tile = tileUnder(at);
        if (tile == null) {
            return;
        }
        List<Layer> used = tile.materials().stream().map(this::layer).toList();
        for (int i = 0; i < CELLS * CELLS && !enough.getAsBoolean(); i++) {
            int row = Math.floorMod(at.y(), TILES) * CELLS + i / CELLS;
            int column = Math.floorMod(at.x(), TILES) * CELLS + i % CELLS;
            EngineGround.Cell cell = null;
            for (int layer = 0; layer < used.size() && !tile.holes().isHole(row, column); layer++) {
                float weight = tile.splats().weight(row, column, layer) / 255f;
                List<Element> elements = used.get(layer).elements;
                for (int next = 0; weight >= LEAST_WEIGHT && next < elements.size(); next++) {
                    Element element = elements.get(next);
                    if (element.foliage().growsAt(weight)) {
                        cell = cell != null ? cell : EngineGround.cell(tile, row, column);
                        attempts.accept(
                                cell,
                                element.foliage(),
                                HeightTile.SPACING
                                        * HeightTile.SPACING
                                        / element.foliage().density()
                                        * weight
                                        * element.weight());
                    }
                }
            }
        }
    }

    /** The materials in use on a tile whose foliage cannot be known. */
    List<Guid> unknownMaterials(TileCoord at) {
        return painted(at, layer -> !layer.known);
    }

    /** Whether any material of the level grows this mesh, tree or object. */
    boolean grows(Guid asset) {
        return growing.get().contains(asset);
    }

    /** Why some of what was baked on a tile would be lost for good. Nothing where the ground was only painted over. */
    List<String> whyNotRegrown(TileCoord at, Set<Guid> baked, Surroundings surroundings) {
        boolean lost = baked.stream()
                .filter(asset -> !grows(asset))
                .anyMatch(asset -> surroundings.beds(box(at)).stream()
                        .flatMap(bed -> bed.elements().stream())
                        .noneMatch(element -> grown(element).equals(asset)));
        return !lost
                ? List.of()
                : painted(at, layer -> layer.gap.isPresent()).stream()
                        .map(material -> layer(material).gap.orElseThrow())
                        .toList();
    }

    private static Guid grown(Element element) {
        return element.foliage().placed().orElse(element.foliage().asset()).guid();
    }

    private List<Guid> painted(TileCoord at, Predicate<Layer> wanted) {
        Tile tile = tileUnder(at);
        int row = Math.floorMod(at.y(), TILES) * CELLS;
        int column = Math.floorMod(at.x(), TILES) * CELLS;
        return tile == null
                ? List.of()
                : IntStream.range(0, tile.materials().size())
                        .filter(layer -> wanted.test(layer(tile.materials().get(layer))))
                        .filter(layer -> IntStream.range(0, CELLS * CELLS)
                                .anyMatch(i -> tile.splats().weight(row + i / CELLS, column + i % CELLS, layer) / 255f
                                        >= LEAST_WEIGHT))
                        .mapToObj(tile.materials()::get)
                        .toList();
    }

    /** All that decides what grows, apart from the ground. */
    List<?> volumes() {
        return regions;
    }

    private @Nullable Tile tileUnder(TileCoord at) {
        return ground.tile(new TileCoord(Math.floorDiv(at.x(), TILES), Math.floorDiv(at.y(), TILES)));
    }

    private Layer layer(Guid material) {
        return layers.computeIfAbsent(material, guid -> {
            Optional<Guid> link = catalogue.find(guid).map(asset -> asset.body().guid("Foliage"));
            Optional<Asset> collection = link.flatMap(catalogue::find);
            List<Element> elements = collection
                    .map(asset -> FoliageAsset.collection(asset, catalogue))
                    .orElse(List.of());
            Optional<String> gap = collection
                    .filter(asset -> asset.body().get("Foliage").items().size() > elements.size())
                    .map(asset -> "an entry of the collection " + asset.name() + " is missing")
                    .or(() -> Optional.of(guid)
                            .filter(unused -> elements.isEmpty())
                            .map(unused -> "the material "
                                    + catalogue.find(guid).map(Asset::name).orElse(guid.toString())
                                    + " names no foliage"));
            return new Layer(
                    elements,
                    guid.isNone()
                            || collection.isPresent()
                            || link.filter(Guid::isNone).isPresent(),
                    gap);
        });
    }

    private void add(Volume volume, boolean additive, Set<Kind> kinds) {
        regions.add(new Region(
                volume,
                additive,
                kinds.isEmpty() ? Set.of() : EnumSet.copyOf(kinds),
                Box.around(volume.position(), volume.halfBounds())));
    }
}
