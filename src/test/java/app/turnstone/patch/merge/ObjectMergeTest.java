package app.turnstone.patch.merge;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.base.Guid;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.LevelObjects;
import app.turnstone.level.world.Tree;
import app.turnstone.level.world.Trees;
import app.turnstone.patch.RandomEdits;
import app.turnstone.things.Village;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the game's saves do to objects and trees, none of which is an edit. */
class ObjectMergeTest {
    private static final LevelObject HOUSE = LevelObject.placed(Village.HOUSE, 11, new Vec3(10, 30, 10), 1);
    private static final LevelObject CRATE = LevelObject.placed(Village.CRATE, 12, new Vec3(20, 30, 10), 2);
    private static final LevelObject SHED = LevelObject.placed(Village.HOUSE, 11, new Vec3(50, 30, 10), 3);
    private static final Level BASE = level(12, HOUSE, CRATE);

    private static Level level(int version, LevelObject... objects) {
        return RandomEdits.reloaded(Level.EMPTY.with(
                LevelFile.OBJECTS,
                new LevelObjects(
                        version,
                        0,
                        Stream.of(objects)
                                        .mapToLong(LevelObject::instanceId)
                                        .max()
                                        .orElse(0)
                                + 1,
                        Rows.of(List.of(objects)))));
    }

    private static LevelObject moved(LevelObject object, double east) {
        return object.withTransform(object.position().plus(Vec3.of(east, 0, 0)), object.rotation(), object.scale());
    }

    private static Reconciliation merge(Level base, Level ours, Level theirs, Side choice) {
        return Reconciliation.of(new ThreeVersions<>(base, ours, theirs), Village.CATALOGUE, conflict -> choice);
    }

    private static List<LevelObject> clean(Level base, Level ours, Level theirs) {
        Reconciliation merged = merge(base, ours, theirs, Side.OURS);
        assertThat(merged.conflicts()).isEmpty();
        return RandomEdits.reloaded(merged.level())
                .get(LevelFile.OBJECTS)
                .rows()
                .toList();
    }

    static Stream<LevelObject> drifted() {
        return Stream.of(
                moved(HOUSE, 0.002),
                HOUSE.withTransform(HOUSE.position(), new Vec3(270.03f, 0, 0), Vec3.ONE),
                HOUSE.withTransform(HOUSE.position(), new Vec3(270, 40, 320), Vec3.ONE),
                HOUSE.withTransform(HOUSE.position(), HOUSE.rotation(), Vec3.all(1.001)),
                HOUSE.withAsset(new Guid(5, 5), 11),
                HOUSE.withInstanceId(9));
    }

    @ParameterizedTest
    @MethodSource("drifted")
    void noiseNeitherBeatsAnEditNorConflictsWithOne(LevelObject drifted) {
        Level noisy = level(12, moved(CRATE, 3), drifted);

        assertThat(clean(BASE, noisy, level(12, moved(HOUSE, 0.01), CRATE)))
                .containsExactlyInAnyOrder(moved(HOUSE, 0.01), moved(CRATE, 3));
        assertThat(clean(BASE, level(12, moved(HOUSE, 0.01), CRATE), noisy))
                .containsExactlyInAnyOrder(moved(HOUSE, 0.01), moved(CRATE, 3));
        assertThat(clean(BASE, noisy, level(12, CRATE))).containsExactly(moved(CRATE, 3));
    }

    @Test
    void aFileWithNothingButNoiseGivesWayWhole() {
        Level edited = level(11, HOUSE, moved(CRATE, 3));
        Level noisy = level(12, CRATE, LevelObject.placed(Guid.NONE, 0, Vec3.ZERO, 0), moved(HOUSE, 0.001));

        assertThat(RandomEdits.files(merge(BASE, noisy, edited, Side.OURS).level()))
                .isEqualTo(RandomEdits.files(edited));
        assertThat(RandomEdits.files(merge(BASE, edited, noisy, Side.OURS).level()))
                .isEqualTo(RandomEdits.files(edited));
    }

    @Test
    void aMirroredScaleAndARedirectAreEdits() {
        for (LevelObject edited : List.of(
                HOUSE.withTransform(HOUSE.position(), HOUSE.rotation(), new Vec3(-1, 1, 1)),
                HOUSE.withAsset(new Guid(5, 5), 77))) {
            assertThat(clean(BASE, level(12, HOUSE, moved(CRATE, 3)), level(12, edited, CRATE)))
                    .containsExactlyInAnyOrder(edited, moved(CRATE, 3));
        }
    }

    @Test
    void newObjectsWithOneIdAreBothKept() {
        Level merged = merge(
                        BASE,
                        level(12, HOUSE, CRATE, SHED),
                        level(12, HOUSE, CRATE, moved(SHED, 9), moved(SHED, 20).withInstanceId(7)),
                        Side.OURS)
                .level();

        assertThat(merged.get(LevelFile.OBJECTS).rows().toList())
                .containsExactly(
                        HOUSE,
                        CRATE,
                        SHED,
                        moved(SHED, 9).withInstanceId(8),
                        moved(SHED, 20).withInstanceId(7));
        assertThat(merged.get(LevelFile.OBJECTS).nextInstanceId()).isEqualTo(9);
    }

    @Test
    void theSameNewObjectOnBothSidesIsKeptOnce() {
        assertThat(clean(
                        BASE,
                        level(12, HOUSE, CRATE, SHED),
                        level(12, HOUSE, CRATE, moved(SHED, 0.001).withInstanceId(4))))
                .containsExactly(HOUSE, CRATE, SHED);
    }

    @Test
    void filesWithoutIdsAreMatchedByPlacement() {
        LevelObject house = HOUSE.withAsset(Guid.NONE, 11);
        LevelObject crate = CRATE.withAsset(Guid.NONE, 12);

        List<LevelObject> merged = clean(
                level(6, house, crate),
                level(6, crate.withInstanceId(1), moved(house, 5).withInstanceId(2)),
                level(12, HOUSE.withInstanceId(40), SHED.withInstanceId(1)));

        assertThat(merged).extracting(object -> object.position().x()).containsExactlyInAnyOrder(15f, 50f);
        assertThat(merged).extracting(LevelObject::instanceId).doesNotHaveDuplicates();
    }

    @Test
    void aThingWithoutAnIdThatBothMovedIsAConflict() {
        LevelObject house = HOUSE.withAsset(Guid.NONE, 11).withInstanceId(1);
        Level base = level(6, house);

        Reconciliation merged = merge(base, level(6, moved(house, 4)), level(6, moved(house, 8)), Side.OURS);

        assertThat(merged.level().get(LevelFile.OBJECTS).rows()).hasSize(1);
        assertThat(merged.conflicts()).hasSize(1);
        assertThat(merge(base, level(6, moved(house, 4)), level(6, moved(house, 4)), Side.OURS)
                        .conflicts())
                .isEmpty();
    }

    @Test
    void anOpenMapWhoseSaveRaisedTheVersionIsFollowedByIdsToo() {
        LevelObject house = HOUSE.withAsset(Guid.NONE, 11).withInstanceId(2);
        Level base = RandomEdits.reloaded(level(6, house));

        assertThat(merge(base, level(6, moved(house, 4)), level(9, moved(house, 8)), Side.OURS)
                        .conflicts())
                .extracting(conflict -> conflict.ours().text())
                .containsExactly("moved by 4.00 m");
    }

    @Test
    void movedOnBothOrMovedAndDeletedIsAConflict() {
        Level ours = level(12, moved(HOUSE, 4), moved(CRATE, 1));
        Level theirs = level(12, moved(HOUSE, 8));

        Reconciliation merged = merge(BASE, ours, theirs, Side.THEIRS);

        assertThat(merged.conflicts())
                .extracting(conflict ->
                        conflict.ours().text() + " / " + conflict.theirs().text())
                .containsExactly("moved by 4.00 m / moved by 8.00 m", "moved by 1.00 m / deleted");
        assertThat(merged.level().get(LevelFile.OBJECTS).rows().toList()).containsExactly(moved(HOUSE, 8));
        assertThat(RandomEdits.files(merge(BASE, ours, theirs, Side.OURS).level()))
                .isEqualTo(RandomEdits.files(ours));
    }

    @Test
    void treesMergeAcrossAnUpgradeOfTheirFile() {
        List<Tree> trees = IntStream.range(0, 3)
                .mapToObj(i -> Tree.placed(Village.PINE, Village.PINE_ID, new Vec3(i * 9, 30, 0)))
                .toList();
        Level base = Level.EMPTY.with(LevelFile.TREES, new Trees(6, Rows.of(trees.subList(0, 2))));
        Level old = Level.EMPTY.with(LevelFile.TREES, new Trees(6, Rows.of(trees.subList(1, 3))));
        Level saved = Level.EMPTY.with(
                LevelFile.TREES,
                new Trees(
                        8,
                        Rows.of(trees.subList(0, 2))
                                .map(tree -> tree.withAsset(Village.PINE, 0)
                                        .withTransform(tree.position(), new Vec3(1, 77, 0), Vec3.all(1.3)))
                                .plus(Tree.placed(Village.PINE, 0, new Vec3(99, 30, 0)))));

        for (Reconciliation merged : List.of(merge(base, old, saved, Side.OURS), merge(base, saved, old, Side.OURS))) {
            List<Tree> result = RandomEdits.reloaded(merged.level())
                    .get(LevelFile.TREES)
                    .rows()
                    .toList();
            assertThat(merged.conflicts()).isEmpty();
            assertThat(result).extracting(tree -> tree.position().x()).containsExactlyInAnyOrder(9f, 18f, 99f);
            assertThat(result)
                    .filteredOn(tree -> tree.position().x() == 9)
                    .extracting(Tree::rotation)
                    .containsExactly(new Vec3(1, 77, 0));
        }
    }
}
