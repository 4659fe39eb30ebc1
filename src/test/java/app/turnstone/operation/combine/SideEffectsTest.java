package app.turnstone.operation.combine;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.level.Damage;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObjects;
import app.turnstone.level.world.Tree;
import app.turnstone.level.world.Trees;
import app.turnstone.operation.Proposal;
import app.turnstone.things.Village;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What shifting, resizing and merging could change besides what was asked for. */
class SideEffectsTest {
    private static Proposal merge(Level base, Level other) {
        return Combination.of(
                new Combination.Source("Home", base),
                new Combination.Source("Far Isle", other),
                new Combination.Choices(Offset.of(2048, 0, 0), false, 64),
                Catalogue.EMPTY,
                Progress.NONE);
    }

    private static Proposal shift(Level level, int east) {
        return Shift.of(level, Offset.of(east, 0, 0), Village.CATALOGUE, Progress.NONE);
    }

    private static Level withFiles(String content, String... paths) {
        Level level = Levels.tiny();
        for (String path : paths) {
            level = level.with(LevelFile.carried("Bundles/" + path), Bytes.utf8(content));
        }
        return level;
    }

    private static Level withAdditiveVolume(float side) {
        return Levels.tiny()
                .update(
                        LevelFile.HIERARCHY,
                        hierarchy -> hierarchy.plus(List.of(HierarchyItem.create(ItemType.FOLIAGE_VOLUME, Vec3.ZERO)
                                .withScale(new Vec3(side, 2048, side))
                                .with("Mode", "ADDITIVE"))));
    }

    private static boolean bakes(Level level, double x, double z) {
        return level.items(ItemType.FOLIAGE_VOLUME).stream()
                .anyMatch(volume -> volume.volume().contains(x, 0, z));
    }

    @Test
    void noAssetComesUnderTheOtherMapsMasterBundle() {
        Level mastered = withFiles("a", "MasterBundle.dat", "Objects/Hut/Hut.dat");
        Level plain = withFiles("b", "Objects/Shed/Shed.dat");

        assertThat(merge(mastered, plain).accept().carriedUnder("Bundles/"))
                .containsOnlyKeys(
                        "Bundles/Home/MasterBundle.dat",
                        "Bundles/Home/Objects/Hut/Hut.dat",
                        "Bundles/Far_Isle/Objects/Shed/Shed.dat");
        assertThat(merge(plain, mastered).accept().carriedUnder("Bundles/"))
                .containsOnlyKeys(
                        "Bundles/Objects/Shed/Shed.dat",
                        "Bundles/Far_Isle/MasterBundle.dat",
                        "Bundles/Far_Isle/Objects/Hut/Hut.dat");
    }

    @Test
    void anAssetThatBothHaveIsKeptOnceUnlessItDiffers() {
        Level base = withFiles("a", "Hut/Hut.dat");
        Proposal differing = merge(base, withFiles("b", "Hut/Hut.dat"));

        assertThat(merge(base, withFiles("a", "Hut/Hut.dat", "Shed/Shed.dat"))
                        .accept()
                        .carriedUnder("Bundles/"))
                .containsOnlyKeys("Bundles/Hut/Hut.dat", "Bundles/Far_Isle/Shed/Shed.dat");
        assertThat(differing.accept().carriedUnder("Bundles/")).hasSize(2);
        assertThat(differing.notices()).anyMatch(notice -> notice.startsWith("Both maps have Bundles/Hut/Hut.dat"));
    }

    @Test
    void aMergeShutsNoGroundOutOfBaking() {
        assertThat(bakes(merge(withAdditiveVolume(512), Levels.tiny()).accept(), 2100, 50))
                .isTrue();
        assertThat(bakes(merge(Levels.tiny(), withAdditiveVolume(512)).accept(), -700, 50))
                .isTrue();
        assertThat(merge(Levels.tiny(), Levels.tiny()).accept().items(ItemType.FOLIAGE_VOLUME))
                .isEmpty();
    }

    @Test
    void aVolumeOverTheWholeMapGrowsWithItAndASmallerOneIsNamed() {
        Proposal whole = Resize.of(withAdditiveVolume(512), LevelSize.MEDIUM, false, Catalogue.EMPTY, Progress.NONE);
        Proposal part = Resize.of(withAdditiveVolume(256), LevelSize.MEDIUM, false, Catalogue.EMPTY, Progress.NONE);

        assertThat(bakes(whole.accept(), 900, -900)).isTrue();
        assertThat(bakes(part.accept(), 200, 0)).isFalse();
        assertThat(part.notices()).anyMatch(notice -> notice.contains("leave out 98% of the new size"));
    }

    @Test
    void oldTreesThatChangeTheirLookAreCounted() {
        Level old = Village.bare()
                .with(
                        LevelFile.TREES,
                        new Trees(6, Rows.of(List.of(Tree.placed(Village.PINE, Village.PINE_ID, Village.at(3, 4))))));

        assertThat(shift(old, 8).notices())
                .anyMatch(notice -> notice.startsWith("1 tree will be turned or sized differently"));
        assertThat(shift(Village.modern(), 8).notices()).noneMatch(notice -> notice.contains("sized differently"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void thereAndBackLeavesNoNeighboursMaterialInAnUnusedLayer(int listed) {
        List<ListedTile> tiles = Levels.tiny().hierarchy().tiles().stream()
                .map(tile -> new ListedTile(
                        tile.coord(),
                        IntStream.range(0, listed)
                                .mapToObj(layer -> new Guid(tile.coord().x() + 2L, layer))
                                .toList()))
                .toList();
        Level level = Levels.tiny().update(LevelFile.HIERARCHY, hierarchy -> hierarchy.withTiles(tiles));

        Level back = shift(shift(level, 128).accept(), -128).accept();

        assertThat(back.ground().tiles())
                .containsExactlyInAnyOrderElementsOf(level.ground().tiles());
    }

    @Test
    void aRefusalNamesTheMapAtFault() {
        Level damaged = Levels.tiny()
                .withPart(Part.unreadable(
                        LevelFile.OBJECTS,
                        LevelObjects.EMPTY,
                        new Damage(LevelFile.OBJECTS.path(), 3, "cut", true),
                        Bytes.EMPTY));

        assertThat(merge(Village.modern(), damaged).obstacles())
                .singleElement()
                .asString()
                .startsWith("Far Isle: ");
        assertThat(merge(damaged, Village.modern()).obstacles())
                .singleElement()
                .asString()
                .startsWith("Home: ");
    }

    @ParameterizedTest
    @ValueSource(ints = {128, 512, 1152, -640})
    void thereAndBackListsTheTilesInTheirOldOrder(int metres) {
        Level level = Levels.tiny();

        Level back = shift(shift(level, metres).accept(), -metres).accept();

        assertThat(back.hierarchy().tiles()).isEqualTo(level.hierarchy().tiles());
    }
}
