package app.turnstone.things;

import static app.turnstone.things.Village.at;
import static app.turnstone.things.Village.ids;
import static app.turnstone.things.Village.things;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.RealMaps;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.config.Train;
import app.turnstone.edit.placing.Prefab;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.edit.placing.Scatter;
import app.turnstone.edit.placing.ThingFilter;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.format.Formats;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.Tree;
import app.turnstone.level.world.Trees;
import app.turnstone.store.LevelLoader;
import app.turnstone.things.indexed.TableSet;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ThingsTest {
    private final Level modern = Village.modern();
    private final Level ancient = Village.ancient();

    @Test
    void anUprightObjectIsStoredOnItsBackWithItsHeightInZ() {
        ThingId id = ids(modern, ThingKind.OBJECT).get(0);
        assertThat(things(modern).find(id).orElseThrow().pose().angles()).isEqualTo(Vec3.ZERO);
        LevelObject stored = things(modern)
                .transform(List.of(id), pose -> pose.withYaw(30).withScale(new Vec3(1, 5, 2)))
                .get(LevelFile.OBJECTS)
                .rows()
                .get(id.row());
        assertThat(stored.rotation()).isEqualTo(new Vec3(270, 30, 0));
        assertThat(stored.scale()).isEqualTo(new Vec3(1, 2, 5));
    }

    @Test
    void aMovedObjectKeepsItsIdAndAngleBitsAndIsFiledUnderItsNewRegion() {
        Vec3 drifted = new Vec3(270.0198f, 359.99997f, -0.004f);
        Level level = modern.update(
                LevelFile.OBJECTS,
                file -> file.withRows(file.rows().map(row -> row.withTransform(row.position(), drifted, row.scale()))));
        LevelObject before = level.get(LevelFile.OBJECTS).rows().get(0);
        LevelObject after = things(level)
                .transform(ids(level, ThingKind.OBJECT), pose -> pose.moved(new Vec3(300, 0, 0)))
                .get(LevelFile.OBJECTS)
                .rows()
                .get(0);
        assertThat(after.rotation()).isEqualTo(drifted);
        assertThat(after.instanceId()).isEqualTo(before.instanceId());
        assertThat(after.region()).isEqualTo(Regions.of(after.position())).isNotEqualTo(before.region());
    }

    @Test
    void anEditThatChangesNothingTouchesNoFile() {
        Things things = things(ancient);
        assertThat(things.transform(things.all().map(Thing::id).toList(), pose -> pose)
                        .changedSince(ancient))
                .isEmpty();
    }

    @Test
    void aCopyOfAnOldStyleObjectIsAnOrdinaryOneWithAnIdAboveBothCounters() {
        Thing old = things(ancient).all(ThingKind.OLD_OBJECT).findFirst().orElseThrow();
        Things.Added added = things(ancient).add(List.of(old));
        assertThat(added.level().hierarchy()).isSameAs(ancient.hierarchy());
        LevelObject copy = added.level()
                .get(LevelFile.OBJECTS)
                .rows()
                .get(added.ids().get(0).row());
        assertThat(copy.guid()).isEqualTo(Village.CRATE);
        assertThat(copy.instanceId())
                .isGreaterThan(old.item().orElseThrow().instanceId())
                .isGreaterThan(3);
    }

    @Test
    void theFirstEditOfALegacyNodeConvertsThemAllOnceAndKeepsTheirIds() {
        Thing town = things(ancient)
                .all(ThingKind.NODE)
                .filter(node -> node.label().equals("Old Town"))
                .findFirst()
                .orElseThrow();
        Level once = things(ancient).replace(List.of(town.movedTo(at(9, 9))));
        Level twice = things(once).transform(List.of(town.id()), pose -> pose.withPosition(at(7, 7)));
        assertThat(once.get(LevelFile.NODES).version()).isEqualTo(9);
        assertThat(ids(twice, ThingKind.VOLUME)).isEqualTo(ids(ancient, ThingKind.VOLUME));
        assertThat(twice.items(ItemType.ARENA_COMPACTOR))
                .singleElement()
                .satisfies(circle -> assertThat(circle.volume().radius()).isCloseTo(64 + 4032 * 0.05f, within(0.01f)));
        assertThat(things(twice).find(town.id()).orElseThrow().position().x()).isEqualTo(7);
        assertThat(Changes.notices(ancient, once)).singleElement().asString().contains("legacy nodes");
        assertThat(Changes.notices(once, twice)).isEmpty();
    }

    @Test
    void turningAnOldTreeUpgradesTheFileOnlyWhereItsAssetsAreInstalled() {
        List<ThingId> tree = ids(ancient, ThingKind.TREE).subList(0, 1);
        Things without = new Things(ancient, Catalogue.EMPTY);
        assertThat(without.transform(tree, pose -> pose.moved(Vec3.ONE))
                        .get(LevelFile.TREES)
                        .version())
                .isEqualTo(5);
        assertThatThrownBy(() -> without.transform(tree, pose -> pose.withYaw(90)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("resource 600");

        Trees upgraded =
                things(ancient).transform(tree, pose -> pose.withYaw(90)).get(LevelFile.TREES);
        assertThat(upgraded.version()).isEqualTo(8);
        assertThat(upgraded.rows())
                .allMatch(row -> row.guid().equals(Village.PINE) && row.scale().equals(Vec3.ONE));
        assertThat(upgraded.rows().stream().map(row -> row.rotation().y())).containsExactly(90f, 0f, 0f);
    }

    @Test
    void upgradingKeepsTheLookThatTheGameDerivesFromATreesPosition() {
        Level level = modern.with(
                LevelFile.TREES,
                new Trees(
                        6,
                        Rows.of(List.of(
                                Tree.placed(Village.PINE, 600, at(3, 4)), Tree.placed(Village.PINE, 600, at(0, 0))))));
        Tree kept = things(level)
                .transform(List.of(new ThingId(ThingKind.TREE, 1)), pose -> pose.withYaw(1))
                .get(LevelFile.TREES)
                .rows()
                .get(0);
        double wave = Math.sin(32 * 4099 + 32 * 4100);
        assertThat((double) kept.rotation().y()).isCloseTo((360 * wave + 360) % 360, within(1e-3));
        assertThat((double) kept.scale().y()).isCloseTo(1.1 + 0.3 * (wave + 1), within(1e-5));
    }

    @Test
    void removingARoadRemovesItsTrainAndKeepsTheOthersOnTheirRoads() {
        Level level = things(modern)
                .remove(ids(modern, ThingKind.ROAD_JOINT).stream()
                        .filter(id -> id.row() == 1 && id.part() > 0)
                        .toList());
        assertThat(level.get(LevelFile.ROADS).rows().ids()).containsExactly(0, 2);
        assertThat(level.config().trains()).containsExactly(new Train(187, 1));
        assertThat(Changes.notices(modern, level)).singleElement().asString().contains("trains");
    }

    @Test
    void aMirroredTangentTakesItsOppositeAlong() {
        ThingId joint = ids(modern, ThingKind.ROAD_JOINT).get(1);
        Vec3 target = things(modern).find(joint).orElseThrow().position().plus(new Vec3(8, 0, 6));
        Road.Joint moved = things(modern)
                .transform(joint.handles().subList(1, 2), pose -> pose.withPosition(target))
                .get(LevelFile.ROADS)
                .rows()
                .get(0)
                .joints()
                .get(1);
        assertThat(moved.forward()).isEqualTo(new Vec3(8, 0, 6));
        assertThat(moved.back().plus(moved.forward()).length()).isZero();
    }

    @Test
    void anInsertedJointLeavesTheRoadWhereItWas() {
        RoadCurve before = RoadCurve.of(modern.get(LevelFile.ROADS).rows().get(0), modern, Catalogue.EMPTY);
        RoadCurve.Section cut = before.sections().get(9);
        Road after = RoadEdits.insert(modern, 0, cut.segment(), cut.t())
                .get(LevelFile.ROADS)
                .rows()
                .get(0);
        assertThat(after.joints()).hasSize(4);
        assertThat(after.joints().get(1).position().minus(cut.centre()).length())
                .isLessThan(0.01);
        assertThat(RoadCurve.of(after, modern, Catalogue.EMPTY).sections())
                .allMatch(section -> before.sections().stream()
                        .anyMatch(old -> old.centre().minus(section.centre()).length() < 3));
    }

    @Test
    void removingAFlagRenumbersTheMeshesAfterIt() {
        Level level = things(modern.with(LevelFile.navmesh(4), Bytes.utf8("stray")))
                .remove(ids(modern, ThingKind.NAV_FLAG).subList(0, 1));
        assertThat(level.carriedUnder("Environment/Navigation_"))
                .isEqualTo(Map.of(
                        "Environment/Navigation_0.dat",
                        Bytes.utf8("mesh 1"),
                        "Environment/Navigation_1.dat",
                        Bytes.utf8("mesh 2")));
        assertThat(level.get(LevelFile.NAV_BOUNDS).areas())
                .isEqualTo(modern.get(LevelFile.NAV_BOUNDS).areas().subList(1, 3));
    }

    @Test
    void aResizedFlagGetsNewBoundsAndANoticeToBake() {
        Level level = things(modern)
                .transform(
                        ids(modern, ThingKind.NAV_FLAG).subList(1, 2), pose -> pose.withScale(new Vec3(200, 1, 5000)));
        Vec3 size = level.get(LevelFile.NAV_BOUNDS).areas().get(1).size();
        assertThat(List.of(size.x(), size.z())).containsExactly(264f, 1088f);
        assertThat(Changes.notices(modern, level)).singleElement().asString().contains("baked");
    }

    @Test
    void limitsOfTheFormatAreRefusedAtTheEdit() {
        assertThatThrownBy(() -> things(modern).add(Collections.nCopies(255, NewThings.player(false))))
                .hasMessageContaining("256 player spawns");
        assertThatThrownBy(() -> things(modern)
                        .add(Collections.nCopies(
                                65_536, Village.of(Village.CRATE).movedTo(at(900, 900)))))
                .hasMessageContaining("65,536 objects in one");
        assertThatThrownBy(() -> things(modern)
                        .transform(ids(modern, ThingKind.ITEM_SPAWN), pose -> pose.withPosition(at(5000, 0))))
                .hasMessageContaining("4096 m");
        assertThatThrownBy(() -> things(modern)
                        .change(
                                ids(modern, ThingKind.NODE),
                                node -> node.with(
                                        things(modern),
                                        new AttributeId.ItemKey(ItemType.LOCATION.field("LocationName")),
                                        "Say \"hi\"")))
                .isInstanceOf(Refusal.class);
    }

    @Test
    void aFullRegionTakesNothingMoreUntilSomethingLeavesIt() {
        Things.Added full = things(modern)
                .add(Collections.nCopies(65_535, Village.of(Village.CRATE).movedTo(at(900, 900))));
        List<ThingId> outsider = List.of(new ThingId(ThingKind.OBJECT, 0));
        assertThatThrownBy(() -> things(full.level()).transform(outsider, pose -> pose.withPosition(at(901, 901))))
                .hasMessageContaining("65,536 objects in one");
        Level freed = things(full.level()).remove(full.ids().subList(0, 1));
        assertThat(things(freed).transform(outsider, pose -> pose.withPosition(at(901, 901))))
                .isNotSameAs(freed);
    }

    @Test
    void aPastedZombieBringsItsTableAndItsLootOnce() {
        Prefab copied = Prefab.read(
                "The clipboard",
                Prefab.of(things(modern), ids(modern, ThingKind.ZOMBIE_SPAWN).subList(1, 2))
                        .toBytes());
        Level level = TableEdits.create(Village.bare(), SpawnKind.ITEM, "Other");
        for (int i = 0; i < 2; i++) {
            level = things(level)
                    .add(copied.at(at(i, 0), 0, things(level)).toList())
                    .level();
        }
        TableSet tables = TableSet.of(level, SpawnKind.ZOMBIE);
        assertThat(things(level).all(ThingKind.ZOMBIE_SPAWN).map(Thing::label)).containsExactly("Police", "Police");
        assertThat(tables.zombies())
                .singleElement()
                .satisfies(table ->
                        assertThat(tables.loot(table).orElseThrow().name()).hasToString("Police"));
        assertThat(SpawnKind.ITEM.tableNames(level)).containsExactly("Other", "Police");
    }

    @Test
    void aDamagedPrefabIsRefusedByName() {
        Bytes whole = Prefab.of(things(modern), ids(modern, ThingKind.OBJECT)).toBytes();
        assertThatThrownBy(() -> Prefab.read("Barn", whole.slice(0, 160)))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith("Barn is damaged");
        assertThatThrownBy(() -> Prefab.read("Barn", Bytes.utf8("hello"))).hasMessage("Barn is not a Turnstone prefab");
    }

    @Test
    void scatterReachesItsDensityAndThenAddsNothing() {
        Scatter scatter = new Scatter(100, 0, 30, true, 0, false);
        List<Thing> kinds = List.of(Village.of(Village.PINE));
        List<Thing> first = scatter.dab(modern, kinds, at(0, 0), 100, List.of(), 1);
        assertThat(first.size()).isCloseTo(314, within(20));
        assertThat(first.stream()
                        .map(tree -> tree.pose().angles().y())
                        .distinct()
                        .count())
                .isGreaterThan(300);
        assertThat(scatter.dab(
                        modern,
                        kinds,
                        at(0, 0),
                        80,
                        first.stream().map(Thing::position).toList(),
                        2))
                .isEmpty();
        assertThat(new Scatter(100, 10, 30, true, 0, false).dab(modern, kinds, at(0, 0), 100, List.of(), 1))
                .as("flat ground is below the least slope")
                .isEmpty();
    }

    @Test
    void theFilterFindsWhatIsMissingBuriedOrNamed() {
        Things things = things(things(modern)
                .transform(
                        ids(modern, ThingKind.TREE).subList(0, 1),
                        pose -> pose.withPosition(pose.position().withY(-50))));
        Function<ThingFilter.Condition, List<ThingKind>> kinds =
                condition -> new ThingFilter("", Set.of(), "", condition)
                        .apply(things)
                        .map(Thing::kind)
                        .toList();
        assertThat(kinds.apply(ThingFilter.Condition.MISSING_ASSET)).containsExactly(ThingKind.OBJECT);
        assertThat(kinds.apply(ThingFilter.Condition.UNDER_GROUND)).containsExactly(ThingKind.TREE);
        assertThat(kinds.apply(ThingFilter.Condition.UNDER_WATER)).containsExactly(ThingKind.TREE);
        assertThat(ThingFilter.named("police VEHICLE").apply(things)).hasSize(2);
        assertThat(ThingFilter.named("7000").apply(things)).hasSize(3);
    }

    @ParameterizedTest
    @MethodSource("app.turnstone.RealMaps#names")
    void everythingInARealMapCanBeListedAndSetToWhatItIs(String name) throws IOException {
        Level level = LevelLoader.load(
                        RealMaps.folder(name),
                        file -> file.kind() != LevelFile.Kind.HEIGHTS && file.kind() != LevelFile.Kind.SPLATS,
                        Progress.NONE)
                .level();
        Things things = new Things(level, Catalogue.EMPTY);
        List<Thing> all = things.all().toList();
        assertThat(all)
                .isNotEmpty()
                .allMatch(thing -> !thing.label().isEmpty()
                        && thing.attributes(things).stream()
                                        .map(Attribute::label)
                                        .distinct()
                                        .count()
                                == thing.attributes(things).size());
        assertThat(Formats.encode(things.transform(all.stream().map(Thing::id).toList(), pose -> pose)
                        .part(LevelFile.OBJECTS)))
                .isEqualTo(Formats.encode(level.part(LevelFile.OBJECTS)));
    }
}
