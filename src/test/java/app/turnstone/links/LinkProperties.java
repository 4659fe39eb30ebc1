package app.turnstone.links;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.OwnReferences;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.combine.Combination;
import app.turnstone.operation.combine.Offset;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.patch.merge.ThreeVersions;
import app.turnstone.things.AttributeId;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import app.turnstone.things.indexed.TableLists;
import app.turnstone.things.indexed.TableSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** However areas and tables are removed, merged and reconciled, each link goes on meaning the same thing, or visibly nothing. */
class LinkProperties {
    private static final String NOTHING = "nothing";

    /** Gives each area, table and point of one run a mark of its own. */
    private int marks;

    @Property(tries = 25, seed = "24")
    void removingAreasLeavesEveryOtherLinkAlone(@ForAll long seed) {
        Random random = new Random(seed);
        Level level = grown(Levels.tiny(), random, 6);
        Level after = shrunk(shrunk(level, random), random);
        assertThat(meanings(after)).isEqualTo(surviving(meanings(level), after));
    }

    @Property(tries = 6, seed = "24")
    void mergingTwoMapsKeepsTheLinksOfBoth(@ForAll long seed) {
        Random random = new Random(seed);
        Level base = shrunk(grown(Levels.tiny(), random, 3), random);
        Level other = shrunk(grown(Levels.tiny(), random, 4), random);
        Level merged = Combination.of(
                        new Combination.Source("Base", base),
                        new Combination.Source("Other", other),
                        new Combination.Choices(Offset.of(1024, 0, 0), true, 0),
                        Catalogue.EMPTY,
                        Progress.NONE)
                .accept();
        Map<String, String> both = new TreeMap<>(meanings(base));
        both.putAll(meanings(other));
        assertThat(meanings(merged)).isEqualTo(both);
    }

    @Property(tries = 40, seed = "24")
    void reconcilingKeepsTheLinksOfBothSides(@ForAll long seed) {
        Random random = new Random(seed);
        Level base = grown(Levels.tiny(), random, 4);
        Supplier<Level> side =
                () -> grown(random.nextBoolean() ? shrunk(base, random) : base, random, random.nextInt(3));
        Level ours = side.get();
        Level theirs = side.get();
        Reconciliation merged =
                Reconciliation.of(new ThreeVersions<>(base, ours, theirs), Catalogue.EMPTY, conflict -> Side.OURS);
        Map<String, String> both = new TreeMap<>(meanings(ours));
        both.putAll(meanings(theirs));
        both.keySet().removeIf(link -> link.endsWith("SPAWNPOINT"));
        assertThat(merged.conflicts()).isEmpty();
        assertThat(meanings(merged.level())).containsAllEntriesOf(surviving(both, merged.level()));
    }

    /** Adds areas, tables and points, and for each a quest that names some of all there are, in either form. */
    private Level grown(Level start, Random random, int count) {
        Level level = start;
        for (int i = 0; i < count; i++) {
            int mark = ++marks;
            Things things = new Things(level, Catalogue.EMPTY);
            level = things.add(List.of(NewThings.navigationFlag()
                            .withPose(Pose.at(Village.at(mark * 9 - 100, 0)).withScale(new Vec3(40 + mark * 4, 1, 40)))
                            .with(things, AttributeId.Known.MOST_ZOMBIES, "" + mark)))
                    .level();
            level = TableLists.add(level, ZombieTable.named(0, ShortText.of("Table " + mark)));
            String point = new MapNames(level).unused(ReferenceKind.SPAWNPOINT, "Harbour");
            level = level.update(
                    LevelFile.HIERARCHY,
                    all -> all.plus(List.of(HierarchyItem.create(ItemType.SPAWNPOINT, Village.at(mark, 5))
                            .withScale(Vec3.all(mark))
                            .with("ID", point))));
            MapNames names = new MapNames(level);
            Function<ReferenceKind, String> any = kind ->
                    names.of(kind).get(random.nextInt(names.of(kind).size())).value();
            String text = random.nextBoolean()
                    ? "Conditions 1\nCondition_0_Type Kills_Zombie\nCondition_0_Nav %s\nCondition_0_LevelTableOverride %s\nRewards 1\nReward_0_Type Teleport\nReward_0_Spawnpoint %s\n"
                    : "Conditions\n[\n\t{\n\t\tType Kills_Zombie\n\t\tNav \"%s\" // here\n\t\tLevelTableOverride %s\n\t}\n]\nRewards\n[\n{\nType Teleport\nSpawnpoint %s\n}\n]";
            level = level.with(
                    LevelFile.carried("Bundles/Quest" + mark + "/Quest" + mark + ".dat"),
                    Bytes.utf8("GUID " + new Guid(3, mark) + "\nType Quest\nID " + (5000 + mark) + "\n"
                            + text.formatted(
                                    any.apply(ReferenceKind.AREA),
                                    any.apply(ReferenceKind.ZOMBIE_TABLE),
                                    any.apply(ReferenceKind.SPAWNPOINT))));
        }
        return level;
    }

    private static Level shrunk(Level level, Random random) {
        List<ThingId> flags = Village.ids(level, ThingKind.NAV_FLAG);
        return TableLists.remove(
                new Things(level, Catalogue.EMPTY).remove(List.of(flags.get(random.nextInt(flags.size())))),
                SpawnKind.ZOMBIE,
                random.nextInt(TableSet.of(level, SpawnKind.ZOMBIE).size()));
    }

    /** For each link, the mark of what it names. */
    private static Map<String, String> meanings(Level level) {
        LinkIndex index = LinkIndex.of(level, OwnReferences.catalogue(level));
        Map<String, String> meanings = new TreeMap<>();
        index.catalogue()
                .assets()
                .forEach(quest -> index.from(quest)
                        .forEach(link -> meanings.put(
                                quest.name() + " " + link.kind(),
                                index.names().find(link.kind(), link.value()).stream()
                                        .map(named -> mark(level, named))
                                        .findFirst()
                                        .orElse(NOTHING))));
        return meanings;
    }

    private static String mark(Level level, MapNames.Named named) {
        return switch (named.kind()) {
            case AREA ->
                "Area "
                        + level.get(LevelFile.NAV_ZOMBIES)
                                .get(Integer.parseInt(named.value()))
                                .maxZombies();
            case SPAWNPOINT ->
                "Point "
                        + named.thing()
                                .orElseThrow()
                                .item()
                                .orElseThrow()
                                .scale()
                                .x();
            default -> named.label();
        };
    }

    private static Map<String, String> surviving(Map<String, String> meanings, Level level) {
        List<String> left = new MapNames(level)
                .all().stream().map(named -> mark(level, named)).toList();
        Map<String, String> wanted = new TreeMap<>(meanings);
        wanted.replaceAll((link, mark) -> left.contains(mark) ? mark : NOTHING);
        return wanted;
    }
}
