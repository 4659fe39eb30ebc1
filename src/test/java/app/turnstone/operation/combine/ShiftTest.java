package app.turnstone.operation.combine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.edit.terrain.LegacyConversion;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.Proposal;
import app.turnstone.operation.sample.SampleIsland;
import app.turnstone.things.Thing;
import app.turnstone.things.Things;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShiftTest {
    private static final Level ISLAND = SampleIsland.on(Levels.blank(SampleIsland.SIZE, LevelType.ARENA));

    private static Level shifted(Level level, double x, double y, double z) {
        return Shift.of(level, Offset.of(x, y, z), Catalogue.EMPTY, Progress.NONE)
                .accept();
    }

    private static List<Vec3> positions(Level level) {
        return new Things(level, Catalogue.EMPTY).all().map(Thing::position).toList();
    }

    private static void assertThereAndBack(Level level, double x, double y, double z) {
        Level there = shifted(level, x, y, z);
        Level back = shifted(there, -x, -y, -z);

        List<Vec3> before = positions(level);
        List<Vec3> moved = positions(there);
        List<Vec3> after = positions(back);
        assertThat(after).hasSameSizeAs(before).isNotEmpty();
        assertThat(IntStream.range(0, before.size())
                        .mapToDouble(i -> moved.get(i)
                                .minus(before.get(i))
                                .minus(Vec3.of(x, y, z))
                                .length())
                        .max()
                        .orElseThrow())
                .isLessThan(0.002);
        assertThat(IntStream.range(0, before.size())
                        .mapToDouble(i -> after.get(i).minus(before.get(i)).length())
                        .max()
                        .orElseThrow())
                .isLessThan(0.002);
        assertThat(Levels.medianTreeGap(there)).isLessThan(0.05);
        assertThat(Levels.crackedSamples(there.ground())).isZero();
        assertThat(Water.of(there).seaLevel()).isCloseTo(Water.of(level).seaLevel() + y, within(0.01));
        assertThat(back.ground().tiles())
                .extracting(Tile::heights)
                .containsExactlyInAnyOrderElementsOf(
                        level.ground().tiles().stream().map(Tile::heights).toList());
    }

    @Test
    void thereAndBackRestoresTheSample() {
        assertThereAndBack(ISLAND, 100, 7.5, -36);
        assertThat(shifted(shifted(ISLAND, 100, 0, -36), -100, 0, 36).ground().tiles())
                .containsExactlyInAnyOrderElementsOf(ISLAND.ground().tiles());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Washington", "Devons City", "A6 Polaris"})
    void thereAndBackRestoresARealMap(String name) throws IOException {
        assertThereAndBack(
                LegacyConversion.ifNeeded(Levels.load(RealMaps.folder(name)).level()), -260, 12, 1024);
    }

    @Test
    void whereThereWasNoGroundThereAreHoles() {
        Ground ground = shifted(Levels.tiny(), 100, 0, 0).ground();

        assertThat(ground.tiles()).hasSize(6);
        assertThat(Stream.of(-930.0, -920.0, 1120.0, 1130.0).map(x -> ground.isSolid(x, 5)))
                .containsExactly(false, true, true, false);
    }

    @Test
    void refusesWhatWouldLeaveTheGridOrTheHeights() {
        Proposal far = Shift.of(ISLAND, Offset.of(4200, 0, 0), Catalogue.EMPTY, Progress.NONE);

        assertThat(far.level()).isSameAs(ISLAND);
        assertThat(far.outside()).isNotEmpty().allMatch(at -> at.x() >= 4096);
        assertThatThrownBy(far::accept).hasMessageContaining("item spawns would fall outside the grid");
        assertThatThrownBy(() -> shifted(Levels.tiny(), 0, -1100, 0)).hasMessageContaining("1,024 m up or down");
        assertThatThrownBy(() -> Offset.parse("10,0,0")).hasMessageContaining("multiples of 4");
    }

    @Test
    void meshesAndFoliageMoveWithTheRest() {
        ByteBuffer mesh = ByteBuffer.allocate(43)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(0, (byte) 1)
                .put(25, (byte) 1)
                .put(26, (byte) 1)
                .putShort(29, (short) 1)
                .putInt(31, 5000);
        ByteBuffer grass = ByteBuffer.allocate(113)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(0, 1)
                .putInt(4, 1)
                .putInt(24, 1)
                .put(28, (byte) 7)
                .putInt(44, 1)
                .putFloat(96, 30);
        Level level = Levels.tiny()
                .with(LevelFile.navmesh(0), Bytes.wrap(mesh.array()))
                .with(LevelFile.FOLIAGE, Bytes.wrap(grass.array()))
                .with(LevelFile.navmesh(1), Bytes.utf8("junk"));

        Proposal moved = Shift.of(level, Offset.of(4, 2, 0), Catalogue.EMPTY, Progress.NONE);

        ByteBuffer newMesh = ByteBuffer.wrap(
                        moved.level().get(LevelFile.navmesh(0)).read(99).array())
                .order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer newGrass = ByteBuffer.wrap(
                        moved.level().get(LevelFile.FOLIAGE).read(999).array())
                .order(ByteOrder.LITTLE_ENDIAN);
        assertThat(List.of(newMesh.getFloat(1), newMesh.getInt(31), newMesh.getInt(35)))
                .isEqualTo(List.of(4f, 9000, 2000));
        assertThat(List.of(newGrass.getInt(8), newGrass.get(28), newGrass.getFloat(104), newGrass.getFloat(108)))
                .isEqualTo(List.of(1, (byte) 7, 34f, 2f));
        assertThat(moved.level()
                        .hierarchy()
                        .first(ItemType.FOLIAGE_SYSTEM)
                        .orElseThrow()
                        .body()
                        .list("Tiles"))
                .hasSize(1);
        assertThat(moved.notices()).anyMatch(notice -> notice.startsWith("Bake navigation area 1 again"));
    }

    @Test
    void resizingKeepsEverythingAndSaysWhatIsBeyondTheBorder() {
        Proposal smaller = Resize.of(ISLAND, LevelSize.TINY, false, Catalogue.EMPTY, Progress.NONE);
        Level larger = Resize.of(ISLAND, LevelSize.LARGE, true, Catalogue.EMPTY, Progress.NONE)
                .accept();

        assertThat(smaller.level().changedSince(ISLAND)).containsExactly(LevelFile.INFO);
        assertThat(smaller.notices().toString()).contains("things will lie beyond the border");
        assertThat(larger.ground().tiles()).hasSize(16);
        assertThat(Levels.crackedSamples(larger.ground())).isZero();
    }
}
