package app.turnstone.patch.match;

import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemField;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TextNode;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Items of the hierarchy, compared by what their text means. */
public record ItemLikeness() implements Likeness<HierarchyItem> {
    private static final Set<String> POSE = Set.of("Position", "Rotation", "Scale");

    @Override
    public Vec3 position(HierarchyItem item) {
        return item.position();
    }

    @Override
    public boolean sameSort(HierarchyItem a, HierarchyItem b) {
        return a.type() == b.type()
                && (a.type() != null || a.table().text("Type").equals(b.table().text("Type")));
    }

    @Override
    public long instanceId(HierarchyItem item) {
        return item.instanceId();
    }

    /** A newer game adds keys with the values that it assumed without them, which is no edit. */
    @Override
    public boolean unchanged(HierarchyItem a, HierarchyItem b) {
        ItemType type = a.type();
        if (!sameSort(a, b)) {
            return false;
        } else if (type == null || !a.isPlaced()) {
            return same(a.body(), b.body());
        }
        return SaveNoise.samePlace(a.position(), b.position())
                && SaveNoise.sameTurn(a.rotation(), b.rotation())
                && SaveNoise.sameScale(a.scale(), b.scale())
                && a.form() == b.form()
                && type.fields().stream()
                        .allMatch(field -> field.type() == ItemField.Type.BOOL
                                ? a.bool(field.key()) == b.bool(field.key())
                                : SaveNoise.sameText(a.text(field.key()), b.text(field.key())))
                && a.body().members().stream()
                        .allMatch(member -> member.key() == null
                                || POSE.contains(member.key().text())
                                || type.fields().stream().anyMatch(field -> member.is(field.key()))
                                || b.body()
                                        .first(member.key().text())
                                        .map(other -> same(member.value(), other))
                                        .orElse(true));
    }

    private static boolean same(TextNode a, TextNode b) {
        if (a instanceof TextNode.Scalar one && b instanceof TextNode.Scalar other) {
            return SaveNoise.sameText(one.text(), other.text());
        } else if (a instanceof TextNode.Table one && b instanceof TextNode.Table other) {
            return same(one.members(), other.members());
        }
        return a instanceof TextNode.Sequence one
                && b instanceof TextNode.Sequence other
                && same(one.members(), other.members());
    }

    private static boolean same(List<TextNode.Member> a, List<TextNode.Member> b) {
        return a.size() == b.size()
                && IntStream.range(0, a.size())
                        .allMatch(i -> Objects.equals(a.get(i).key(), b.get(i).key())
                                && same(a.get(i).value(), b.get(i).value()));
    }
}
