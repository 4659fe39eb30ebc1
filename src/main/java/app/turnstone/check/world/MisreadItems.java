package app.turnstone.check.world;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.TextNode;
import app.turnstone.level.value.Rows;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Hierarchy items of a type that the game does not know, or with a comma in a coordinate. */
public final class MisreadItems extends Rule {
    private static final List<String> VECTORS = List.of("Position", "Rotation", "Scale");

    public MisreadItems() {
        super(RuleId.RECORD_MISREAD_ITEM, "Hierarchy items that the game misreads", LevelFile.Kind.HIERARCHY);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Rows<HierarchyItem> items = subject.canRead(LevelFile.HIERARCHY)
                ? subject.level().hierarchy().items()
                : Rows.empty();
        items.stream()
                .filter(item -> item.type() == null)
                .collect(Collectors.groupingBy(MisreadItems::typeName, Collectors.counting()))
                .forEach((type, count) -> found.add(warning(
                                LevelFile.HIERARCHY,
                                are(count, "item") + " of the unknown type \"" + type + "\"",
                                "Without the mod or version that knows the type, the game skips them, and a save in its editor erases them")
                        .about(type)
                        .offer(
                                "Remove them",
                                edit(rows -> rows.removeIf(item ->
                                        item.type() == null && typeName(item).equals(type))))));
        List<Integer> commas = items.ids()
                .filter(id -> withPoints(items.get(id)) != items.get(id))
                .boxed()
                .toList();
        if (!commas.isEmpty()) {
            found.add(warning(
                            LevelFile.HIERARCHY,
                            are(commas.size(), "item") + " placed by numbers with a comma",
                            "The game takes the comma for a thousands separator: 1,5 is 15")
                    .at(Place.ofItems(items, commas))
                    .offer("Make them decimal points", edit(rows -> rows.map(MisreadItems::withPoints))));
        }
    }

    private static UnaryOperator<Level> edit(UnaryOperator<Rows<HierarchyItem>> change) {
        return level ->
                level.update(LevelFile.HIERARCHY, hierarchy -> hierarchy.withItems(change.apply(hierarchy.items())));
    }

    private static String typeName(HierarchyItem item) {
        return StringUtils.substringBefore(item.table().text("Type").orElse(""), ',');
    }

    private static HierarchyItem withPoints(HierarchyItem item) {
        HierarchyItem result = item;
        for (String key : VECTORS) {
            for (TextNode.Member axis : item.body().table(key).members()) {
                if (axis.key() != null
                        && axis.value() instanceof TextNode.Scalar number
                        && number.raw().contains(",")) {
                    result = result.withBody(result.body()
                            .with(
                                    key,
                                    result.body()
                                            .table(key)
                                            .with(
                                                    axis.key().text(),
                                                    new TextNode.Scalar(
                                                            number.raw().replace(',', '.')))));
                }
            }
        }
        return result;
    }
}
