package app.turnstone.patch.merge;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LegacyNode;
import app.turnstone.level.world.LegacyNodes;
import app.turnstone.patch.RandomEdits;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The first edit of a legacy node converts them all, on each side. */
class LegacyNodeMergeTest {
    private static final Level BASE = Levels.tiny()
            .with(
                    LevelFile.NODES,
                    new LegacyNodes(
                            7,
                            IntStream.range(0, 3)
                                    .mapToObj(i -> new LegacyNode(Village.at(100 * i, 0), new LegacyNode.Arena(0.1f)))
                                    .toList()));

    private static Level moved(Level level, int circle, double east) {
        Level converted = Things.convertLegacyNodes(level);
        Hierarchy hierarchy = converted.get(LevelFile.HIERARCHY);
        int row = hierarchy.ids(ItemType.ARENA_COMPACTOR).get(circle);
        HierarchyItem item = hierarchy.items().get(row);
        return converted.with(
                LevelFile.HIERARCHY,
                hierarchy.withItems(hierarchy
                        .items()
                        .with(row, item.withPosition(item.position().plus(Vec3.of(east, 0, 0))))));
    }

    private static Reconciliation merge(Level ours, Level theirs) {
        return Reconciliation.of(
                new ThreeVersions<>(BASE, ours, theirs).map(RandomEdits::reloaded),
                Catalogue.EMPTY,
                conflict -> Side.THEIRS);
    }

    private static List<Float> circles(Reconciliation merged) {
        return RandomEdits.reloaded(merged.level()).items(ItemType.ARENA_COMPACTOR).stream()
                .map(item -> item.position().x())
                .sorted()
                .toList();
    }

    @Test
    void twoMovedCirclesAreBothMoved() {
        Level ours = moved(BASE, 0, 5);
        Level theirs = moved(BASE, 1, 7);

        assertThat(List.of(
                        merge(ours, theirs), Reconciliation.ofEdit(BASE, theirs, ours, Catalogue.EMPTY, Side.THEIRS)))
                .allSatisfy(merged -> {
                    assertThat(merged.conflicts()).isEmpty();
                    assertThat(circles(merged)).containsExactly(5f, 107f, 200f);
                });
    }

    @Test
    void oneCircleThatBothMovedIsAConflict() {
        Reconciliation merged = merge(moved(BASE, 0, 5), moved(BASE, 0, 7));

        assertThat(merged.conflicts()).hasSize(1);
        assertThat(circles(merged)).containsExactly(7f, 100f, 200f);
    }

    @Test
    void aSideThatDrewOtherIdsMergesAllTheSame() {
        Level named = BASE.update(
                LevelFile.HIERARCHY, file -> file.plus(List.of(HierarchyItem.create(ItemType.LOCATION, Vec3.ZERO))));

        Reconciliation merged = merge(moved(named, 0, 5), moved(BASE, 1, 7));

        assertThat(merged.conflicts()).isEmpty();
        assertThat(circles(merged)).containsExactly(5f, 107f, 200f);
        assertThat(merged.level().get(LevelFile.HIERARCHY).items().stream()
                        .map(HierarchyItem::instanceId)
                        .filter(id -> id != 0))
                .doesNotHaveDuplicates();
    }
}
