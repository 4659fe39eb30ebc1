package app.turnstone.format;

import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.format.codec.Codec;
import app.turnstone.level.Damage;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.ItemFaults;
import app.turnstone.level.hierarchy.TextNode;
import app.turnstone.level.hierarchy.TextNode.Member;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Level.hierarchy. */
final class HierarchyFormat implements Codec<Hierarchy> {
    /** The game reads, and hashes, in blocks of this many bytes. */
    private static final int BLOCK = 1024;

    private static final Set<String> TOP_KEYS = Set.of("Items", "Available_Instance_ID");

    @Override
    public Part<Hierarchy> read(LevelFile<Hierarchy> file, Bytes bytes) {
        EncodedText source = EncodedText.decode(bytes);
        String lineEnd = source.lineEnd("\r\n");
        HierarchyParser parser = new HierarchyParser(source.text(), new HierarchyLayout(lineEnd));
        TextNode.Table root = parser.parse();
        HierarchyParser.Fault fault = parser.fault();
        long hashed = fault != null && fault.strayBrace()
                ? BLOCK * (source.byteOffset(fault.index()) / BLOCK + 1L)
                : Long.MAX_VALUE;
        Hierarchy hierarchy =
                Hierarchy.of(root, new Hierarchy.Encoding(source.charset(), source.mark(), lineEnd, hashed));
        for (int id = 0; id < hierarchy.items().size() && (fault == null || !fault.abortsLoad()); id++) {
            Optional<String> cause = ItemFaults.of(hierarchy.items().get(id));
            if (cause.isPresent()) {
                String also = fault == null ? "" : " (also, " + fault.cause() + ")";
                fault = new HierarchyParser.Fault(parser.itemStarts().get(id), cause.get() + also, true, false);
            }
        }
        if (fault == null && source.text().indexOf(0) >= 0) {
            fault = new HierarchyParser.Fault(
                    source.text().indexOf(0), "it has zero bytes where text should be", false, false);
        } else if (fault == null
                && root.members().stream()
                        .noneMatch(member -> member.key() != null
                                && TOP_KEYS.contains(member.key().text()))) {
            fault = new HierarchyParser.Fault(
                    0,
                    source.text().isBlank()
                            ? "it is empty"
                            : "it is not a hierarchy, but other text such as a web page",
                    false,
                    false);
        }
        return fault == null
                ? Part.present(file, hierarchy)
                : Part.unreadable(
                        file,
                        hierarchy,
                        new Damage(file.path(), source.byteOffset(fault.index()), fault.cause(), fault.abortsLoad()),
                        bytes);
    }

    @Override
    public Bytes write(Hierarchy hierarchy) {
        Hierarchy.Encoding encoding = hierarchy.encoding();
        TextNode.Table root = hierarchy.toTree();
        StringBuilder out = new StringBuilder();
        members(out, root.members(), root.tail(), 0, new HierarchyLayout(encoding.lineEnd()));
        return encoding.mark().plus(Bytes.wrap(out.toString().getBytes(encoding.charset())));
    }

    private static void members(
            StringBuilder out, List<Member> members, @Nullable String tail, int depth, HierarchyLayout layout) {
        for (Member member : members) {
            out.append(Objects.requireNonNullElse(member.lead(), layout.lead(depth, out.isEmpty())));
            if (member.key() != null) {
                value(out, member.key(), depth, layout);
                out.append(Objects.requireNonNullElse(
                        member.gap(), layout.gap(depth, member.value() instanceof TextNode.Scalar)));
            }
            value(out, member.value(), depth, layout);
        }
        out.append(Objects.requireNonNullElse(tail, layout.tail(depth)));
    }

    private static void value(StringBuilder out, TextNode node, int depth, HierarchyLayout layout) {
        if (node instanceof TextNode.Scalar scalar) {
            out.append('"').append(scalar.raw()).append('"');
        } else if (node instanceof TextNode.Table table) {
            members(out.append('{'), table.members(), table.tail(), depth + 1, layout);
            out.append('}');
        } else if (node instanceof TextNode.Sequence list) {
            members(out.append('['), list.members(), list.tail(), depth + 1, layout);
            out.append(']');
        }
    }
}
