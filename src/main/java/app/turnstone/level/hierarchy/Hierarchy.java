package app.turnstone.level.hierarchy;

import app.turnstone.base.Bytes;
import app.turnstone.base.Lazy;
import app.turnstone.level.hierarchy.TextNode.Member;
import app.turnstone.level.hierarchy.TextNode.Sequence;
import app.turnstone.level.hierarchy.TextNode.Table;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rows;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Level.hierarchy: volumes, nodes, and the lists of landscape and foliage tiles. */
public final class Hierarchy {
    private static final String COUNTER = "Available_Instance_ID";
    private static final String ITEMS = "Items";

    public static final Hierarchy EMPTY = of(
            Table.EMPTY.with(COUNTER, "1").with(ITEMS, Sequence.of(List.of())),
            new Encoding(StandardCharsets.UTF_8, Bytes.EMPTY, "\r\n", Long.MAX_VALUE));

    /**
     * How the tree lies in its file.
     *
     * @param hashedBytes how much of the file enters the level hash: all of it, unless a stray brace ends it early
     */
    public record Encoding(Charset charset, Bytes mark, String lineEnd, long hashedBytes) {}

    /** The top level as it was read. The lengths of its item lists say which ids belong in which. */
    private final Table root;

    private final Rows<HierarchyItem> items;
    private final Encoding encoding;
    private final Map<ItemType, List<Integer>> idsByType = new ConcurrentHashMap<>();
    private final Map<HierarchyItem, Volume> volumes = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Lazy<List<ListedTile>> tiles =
            new Lazy<>(() -> tileTables().stream().map(ListedTile::of).toList());

    private Hierarchy(Table root, Rows<HierarchyItem> items, Encoding encoding) {
        this.root = root;
        this.items = items;
        this.encoding = encoding;
    }

    public static Hierarchy of(Table root, Encoding encoding) {
        List<HierarchyItem> items = root.members().stream()
                .filter(Hierarchy::isItemList)
                .flatMap(list -> ((Sequence) list.value()).members().stream())
                .map(HierarchyItem::of)
                .toList();
        return new Hierarchy(root, Rows.of(items), encoding);
    }

    public Encoding encoding() {
        return encoding;
    }

    public Rows<HierarchyItem> items() {
        return items;
    }

    /** The row ids of the items of one type, in file order. */
    public List<Integer> ids(ItemType type) {
        return idsByType.computeIfAbsent(
                type,
                wanted -> items.ids()
                        .filter(id -> items.get(id).type() == wanted)
                        .boxed()
                        .toList());
    }

    /** As {@link HierarchyItem#volume}, but its text is read only once. */
    public Volume volumeOf(HierarchyItem item) {
        return volumes.computeIfAbsent(item, HierarchyItem::volume);
    }

    public List<HierarchyItem> items(ItemType type) {
        return ids(type).stream().map(items::get).toList();
    }

    /** Of several Landscape or FoliageSystem items, only the first takes effect. */
    public Optional<HierarchyItem> first(ItemType type) {
        return ids(type).stream().findFirst().map(items::get);
    }

    public Hierarchy withItems(Rows<HierarchyItem> next) {
        return next == items ? this : new Hierarchy(root, next, encoding);
    }

    /** Appends items, each under a fresh instance id. The first gets the row id {@code items().nextId()}. */
    public Hierarchy plus(List<HierarchyItem> added) {
        if (added.isEmpty()) {
            return this;
        }
        long id = freeInstanceId();
        Rows.Editor<HierarchyItem> editor = items.edit();
        for (HierarchyItem item : added) {
            editor.add(new HierarchyItem(item.type(), item.table(), null).withInstanceId(id++));
        }
        Limit.require(id, 1L << 30, "instance ids in Level.hierarchy");
        return new Hierarchy(root.with(COUNTER, Long.toString(id)), editor.done(), encoding);
    }

    /** The stored number from which the game draws instance ids. */
    public long counter() {
        return Math.max(1, Scalars.integer(root.text(COUNTER).orElse("1"), 0, Scalars.U32_MAX));
    }

    public Hierarchy withCounter(long next) {
        return next == counter() ? this : new Hierarchy(root.with(COUNTER, Long.toString(next)), items, encoding);
    }

    /** Whether its items stand in one list, as they do unless the file was edited by hand. */
    public boolean hasOneList() {
        return root.members().stream().filter(Hierarchy::isItemList).count() == 1;
    }

    /** At load, items without an id take theirs from the counter; this lies above those and above every stored id. */
    public long freeInstanceId() {
        long[] ids = items.stream().mapToLong(HierarchyItem::instanceId).toArray();
        return Math.max(
                counter() + LongStream.of(ids).filter(id -> id == 0).count(),
                LongStream.of(ids).max().orElse(0) + 1);
    }

    /** The landscape's tiles in listed order, repeats included. */
    public List<ListedTile> tiles() {
        return tiles.get();
    }

    /** Lists exactly these tiles, adding a Landscape item if there is none. An unchanged tile keeps its text. */
    public Hierarchy withTiles(List<ListedTile> tiles) {
        if (ids(ItemType.LANDSCAPE).isEmpty()) {
            return plus(List.of(HierarchyItem.bare(ItemType.LANDSCAPE))).withTiles(tiles);
        }
        Map<TileCoord, Table> old = tileTables().stream()
                .collect(Collectors.toMap(TileCoord::of, table -> table, (first, repeat) -> first));
        List<Table> tables = tiles.stream()
                .map(tile -> {
                    Table table = old.getOrDefault(tile.coord(), Table.EMPTY);
                    return table != Table.EMPTY && ListedTile.of(table).equals(tile) ? table : tile.into(table);
                })
                .toList();
        int id = ids(ItemType.LANDSCAPE).get(0);
        HierarchyItem landscape = items.get(id);
        return withItems(items.with(id, landscape.withBody(landscape.body().with("Tiles", Sequence.of(tables)))));
    }

    /** Adds the item without which the game's editor neither draws nor saves painted grass, unless there is one. */
    public Hierarchy withFoliageSystem() {
        HierarchyItem system = HierarchyItem.bare(ItemType.FOLIAGE_SYSTEM)
                .withBody(Table.EMPTY.with("Version", "2").with("Tiles", Sequence.of(List.of())));
        return ids(ItemType.FOLIAGE_SYSTEM).isEmpty() ? plus(List.of(system)) : this;
    }

    /** Whether the game reads Foliage.blob, which also puts that file's header into the level hash. */
    public boolean usesFoliageBlob() {
        return first(ItemType.FOLIAGE_SYSTEM)
                        .flatMap(item -> item.body().text("Version"))
                        .map(Scalars::int32)
                        .orElse(1)
                == 2;
    }

    /** The whole tree, for writing. */
    public Table toTree() {
        long lists = root.members().stream().filter(Hierarchy::isItemList).count();
        if (lists == 0) {
            return items.isEmpty() ? root : root.with(ITEMS, new Sequence(members(0, items.nextId()), null));
        }
        List<Member> top = new ArrayList<>();
        int from = 0;
        for (Member member : root.members()) {
            if (isItemList(member) && member.value() instanceof Sequence list) {
                int to = --lists == 0 ? items.nextId() : from + list.members().size();
                top.add(member.withValue(new Sequence(members(from, to), list.tail())));
                from = to;
            } else {
                top.add(member);
            }
        }
        return new Table(top, root.tail());
    }

    private List<Member> members(int fromId, int toId) {
        return items.ids()
                .filter(id -> id >= fromId && id < toId)
                .mapToObj(id -> items.get(id).toMember())
                .toList();
    }

    private List<Table> tileTables() {
        return first(ItemType.LANDSCAPE).stream()
                .flatMap(item -> item.body().list("Tiles").stream())
                .flatMap(node -> node instanceof Table table ? Stream.of(table) : Stream.empty())
                .toList();
    }

    private static boolean isItemList(Member member) {
        return member.is(ITEMS) && member.value() instanceof Sequence;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hierarchy that
                && items.equals(that.items)
                && encoding.equals(that.encoding)
                && root.without(ITEMS).equals(that.root.without(ITEMS));
    }

    @Override
    public int hashCode() {
        return items.size();
    }
}
