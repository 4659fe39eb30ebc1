package app.turnstone.format;

import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Words;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemFaults;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TextNode;
import app.turnstone.level.hierarchy.TextNode.Sequence;
import app.turnstone.level.hierarchy.TextNode.Table;
import app.turnstone.level.hierarchy.TileCoord;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Reads each item of a damaged Level.hierarchy on its own, so that one bad bracket costs one item at most. */
final class HierarchySalvage {
    private static final Pattern ITEM = Pattern.compile("\\{\\s*+\"Type\"\\s*+\"");
    private static final Pattern COUNTER = Pattern.compile("\"Available_Instance_ID\"\\s*+\"(\\d{1,9})\"");

    private final List<Table> kept = new ArrayList<>();
    private final List<String> lost = new ArrayList<>();

    private HierarchySalvage() {}

    static Salvaged<Hierarchy> of(Bytes bytes) {
        EncodedText source = EncodedText.decode(bytes);
        String text = source.text();
        Hierarchy.Encoding encoding =
                new Hierarchy.Encoding(source.charset(), source.mark(), source.lineEnd("\r\n"), Long.MAX_VALUE);
        int[] starts = IntStream.concat(
                        ITEM.matcher(text).results().mapToInt(MatchResult::start), IntStream.of(text.length()))
                .toArray();
        HierarchySalvage salvage = new HierarchySalvage();
        for (int i = 0; i + 1 < starts.length; i++) {
            salvage.take(text.substring(starts[i], starts[i + 1]), i + 2 == starts.length, encoding);
        }
        if (starts.length == 1 || text.indexOf(0) >= 0) {
            salvage.lost.add("whatever the unreadable part held");
        } else if (!text.stripTrailing().endsWith("]")) {
            salvage.lost.add("whatever lay past the end of the file");
        }
        String counter = COUNTER.matcher(text)
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElse("1");
        Table root = Table.EMPTY.with("Available_Instance_ID", counter).with("Items", Sequence.of(salvage.kept));
        return new Salvaged<>(
                Hierarchy.of(root, encoding),
                salvage.kept.size(),
                Words.count(salvage.kept.size(), "item"),
                Words.some(salvage.lost, 6));
    }

    private void take(String text, boolean last, Hierarchy.Encoding encoding) {
        HierarchyParser parser =
                new HierarchyParser("\"Items\"[" + text + (last ? "" : "]"), new HierarchyLayout(encoding.lineEnd()));
        HierarchyItem item = Hierarchy.of(parser.parse(), encoding).items().get(0);
        String name = (item.type() == null ? "item" : item.type().label()) + " " + item.instanceId();
        boolean closed = parser.fault() == null
                || (parser.itemStarts().size() == 1
                        && last
                        && StringUtils.countMatches(text, '{') <= StringUtils.countMatches(text, '}'));
        if (item.type() != null && item.type().family() == ItemType.Family.SYSTEM) {
            kept.add(withWholeTiles(item, name, closed).table());
        } else if (!closed
                && (item.body().table("Scale").text("Z").isEmpty()
                        || (last && parser.itemStarts().size() == 1))) {
            lost.add(name + ", which is incomplete");
        } else {
            if (!closed) {
                lost.add("perhaps some settings of " + name);
            }
            kept.add(withoutFaults(item, name).table());
        }
    }

    /** A key whose value stops the game's load is left out, and so takes its default. */
    private HierarchyItem withoutFaults(HierarchyItem item, String name) {
        HierarchyItem result = item;
        for (TextNode.Member member : item.body().members()) {
            if (member.key() != null
                    && ItemFaults.of(item.withBody(new Table(List.of(member), null)))
                            .isPresent()) {
                result = result.withBody(result.body().without(member.key().text()));
                lost.add("the bad " + member.key().text() + " of " + name);
            }
        }
        return result;
    }

    private HierarchyItem withWholeTiles(HierarchyItem item, String name, boolean closed) {
        if (closed && ItemFaults.of(item).isEmpty()) {
            return item;
        }
        List<TextNode> all = item.body().list("Tiles");
        Set<TileCoord> seen = new HashSet<>();
        List<TextNode> whole = new ArrayList<>();
        int unusable = 0;
        for (TextNode node : all.subList(0, closed ? all.size() : Math.max(0, all.size() - 1))) {
            if (!(node instanceof Table tile)
                    || ItemFaults.of(item.withBody(Table.EMPTY.with("Tiles", Sequence.of(List.of(tile)))))
                            .isPresent()) {
                unusable++;
            } else if (seen.add(TileCoord.of(tile))) {
                whole.add(tile);
            }
        }
        if (unusable > 0 || !closed) {
            lost.add((closed ? Words.count(unusable, "bad element") : "the end") + " of the tile list of " + name);
        }
        return item.withBody(item.body().with("Tiles", Sequence.of(whole)));
    }
}
