package app.turnstone.format.foliage;

import app.turnstone.base.Blob;
import app.turnstone.base.IdentityCache;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TextNode;
import app.turnstone.level.hierarchy.TileCoord;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A level's grass and pebbles, in whichever form it stores them: one Foliage.blob, or a file for each tile. */
public record Foliage(Level level) {
    private static final String FOLDER = "Foliage/";
    private static final Pattern TILE_FILE =
            Pattern.compile("Foliage/Tile_(0|-?[1-9]\\d{0,8})_(0|-?[1-9]\\d{0,8})\\.foliage");
    private static final IdentityCache<HierarchyItem, Set<TileCoord>> LISTED = new IdentityCache<>();

    /** Whether the game reads the old form. */
    public boolean usesTileFiles() {
        return level.hierarchy().first(ItemType.FOLIAGE_SYSTEM).isPresent()
                && !level.hierarchy().usesFoliageBlob();
    }

    /** Refuses a damaged one, as do the other methods. */
    public FoliageTile tile(TileCoord at) {
        LevelFile<Blob> file = fileOf(at);
        return !usesTileFiles()
                ? FoliageBlob.in(level).tile(at)
                : level.has(file) ? FoliageTile.ofFile(file.path(), level.get(file)) : FoliageTile.EMPTY;
    }

    /** Those that have instances. */
    public Map<TileCoord, FoliageTile> tiles() {
        if (!usesTileFiles()) {
            return FoliageBlob.in(level).tiles();
        }
        Map<TileCoord, FoliageTile> tiles = new TreeMap<>();
        level.carriedUnder(FOLDER)
                .forEach((path, file) -> tileOf(path).ifPresent(at -> tiles.put(at, FoliageTile.ofFile(path, file))));
        tiles.values().removeIf(FoliageTile::isEmpty);
        return tiles;
    }

    /** The tiles that may differ from those of an earlier state of the level. */
    public List<TileCoord> changedSince(Level earlier) {
        Foliage old = new Foliage(earlier);
        if (usesTileFiles() != old.usesTileFiles()) {
            return Stream.concat(tiles().keySet().stream(), old.tiles().keySet().stream())
                    .distinct()
                    .toList();
        } else if (usesTileFiles()) {
            return level.changedSince(earlier).stream()
                    .flatMap(file -> tileOf(file.path()).stream())
                    .toList();
        }
        return level.differs(earlier, LevelFile.FOLIAGE)
                ? FoliageBlob.in(level).changedSince(FoliageBlob.in(earlier))
                : List.of();
    }

    /** Replaces tiles in the form that the level uses, and lists them in the hierarchy. */
    public Level with(Map<TileCoord, FoliageTile> tiles) {
        Map<TileCoord, FoliageTile> changed = new TreeMap<>(tiles);
        changed.entrySet().removeIf(tile -> tile.getValue().hasSameInstances(tile(tile.getKey())));
        Level next = level;
        if (usesTileFiles()) {
            for (Map.Entry<TileCoord, FoliageTile> tile : changed.entrySet()) {
                next = next.with(fileOf(tile.getKey()), tile.getValue().asFile().read(Formats.MAX_BYTES));
            }
        } else if (!changed.isEmpty()) {
            next = level.with(
                    LevelFile.FOLIAGE, FoliageBlob.in(level).with(changed).content());
        }
        return new Foliage(next)
                .listing(tiles.keySet().stream()
                        .filter(at -> !Objects.requireNonNull(tiles.get(at)).isEmpty())
                        .sorted()
                        .toList());
    }

    /** With the same foliage in Foliage.blob. As after a save in the game, the old files stay, unused. */
    public Level inOneFile() {
        return usesTileFiles() ? replaced(tiles(), listed()) : level;
    }

    /** With exactly these tiles in Foliage.blob. The hierarchy lists those given, and then any others that have instances. */
    public Level replaced(Map<TileCoord, FoliageTile> tiles, Collection<TileCoord> listed) {
        Set<TileCoord> all = new LinkedHashSet<>(listed);
        all.addAll(tiles.keySet());
        return new Foliage(level.with(LevelFile.FOLIAGE, FoliageBlob.EMPTY.with(tiles)))
                .withSystem(body -> (List.copyOf(all).equals(List.copyOf(listed()))
                                ? body
                                : body.with("Tiles", TextNode.Sequence.of(nodes(all))))
                        .with("Version", "2"));
    }

    /** The tiles that the hierarchy lists, in its order. The game loads no others. */
    public Set<TileCoord> listed() {
        return level.hierarchy()
                .first(ItemType.FOLIAGE_SYSTEM)
                .map(item -> LISTED.get(
                        item,
                        system -> system.body().list("Tiles").stream()
                                .flatMap(node -> node instanceof TextNode.Table tile
                                        ? Stream.of(TileCoord.of(tile))
                                        : Stream.<TileCoord>empty())
                                .collect(Collectors.toCollection(LinkedHashSet::new))))
                .orElse(Set.of());
    }

    /** Lists these too. What is listed already keeps its text. */
    public Level listing(Collection<TileCoord> tiles) {
        Set<TileCoord> listed = listed();
        List<TileCoord> unlisted =
                tiles.stream().filter(at -> !listed.contains(at)).distinct().toList();
        return unlisted.isEmpty()
                ? level
                : withSystem(body -> {
                    List<TextNode.Member> members = new ArrayList<>();
                    body.members().stream()
                            .filter(member -> member.is("Tiles") && member.value() instanceof TextNode.Sequence)
                            .forEach(list -> members.addAll(((TextNode.Sequence) list.value()).members()));
                    nodes(unlisted).forEach(node -> members.add(TextNode.Member.element(node)));
                    return body.with("Tiles", new TextNode.Sequence(List.copyOf(members), null));
                });
    }

    private Level withSystem(UnaryOperator<TextNode.Table> change) {
        return level.update(LevelFile.HIERARCHY, old -> {
            Hierarchy hierarchy = old.withFoliageSystem();
            int id = hierarchy.ids(ItemType.FOLIAGE_SYSTEM).get(0);
            HierarchyItem system = hierarchy.items().get(id);
            return hierarchy.withItems(hierarchy.items().with(id, system.withBody(change.apply(system.body()))));
        });
    }

    private static List<TextNode.Table> nodes(Collection<TileCoord> tiles) {
        return tiles.stream().map(at -> at.into(TextNode.Table.EMPTY)).toList();
    }

    public static boolean isTileFile(LevelFile<?> file) {
        return tileOf(file.path()).isPresent();
    }

    private static LevelFile<Blob> fileOf(TileCoord at) {
        return LevelFile.carried(FOLDER + "Tile_" + at.x() + "_" + at.y() + ".foliage");
    }

    private static Optional<TileCoord> tileOf(String path) {
        return Optional.of(TILE_FILE.matcher(path))
                .filter(Matcher::matches)
                .map(name -> new TileCoord(Integer.parseInt(name.group(1)), Integer.parseInt(name.group(2))));
    }
}
