package app.turnstone.operation.combine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.format.baked.Navmesh;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Rotations;
import app.turnstone.level.value.Turn;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.Proposal;
import app.turnstone.operation.sample.SampleIsland;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TurnTest {
    private static final Level ISLAND = SampleIsland.on(Levels.blank(SampleIsland.SIZE, LevelType.ARENA));

    private static Proposal turned(Level level, Turn turn, int east) {
        return Shift.of(level, Offset.of(east, 0, 0).after(turn), Village.CATALOGUE, Progress.NONE);
    }

    @Test
    void aQuarterTurnTakesNorthToEast() {
        assertThat(Offset.of(8, 1, 0).after(Turn.of(90)).apply(new Vec3(3, 0, 100)))
                .isEqualTo(new Vec3(108, 1, -3));
        assertThatThrownBy(() -> Turn.of(45)).hasMessageContaining("90, 180 or 270");
    }

    @ParameterizedTest
    @EnumSource(value = Turn.class, names = "NONE", mode = EnumSource.Mode.EXCLUDE)
    void everyThingTurnsAboutTheOriginAndThenMoves(Turn turn) {
        Things before = Village.things(Village.modern());
        Things after = before.on(turned(before.level(), turn, 8).accept());

        assertThat(before.all()).isNotEmpty().allSatisfy(thing -> {
            Pose now = after.find(thing.id()).orElseThrow().pose();
            assertThat(now.position()
                            .minus(turn.point(thing.position()))
                            .minus(new Vec3(8, 0, 0))
                            .length())
                    .isLessThan(0.001);
            if (thing.abilities().contains(Thing.Ability.TURN)) {
                assertThat(Rotations.degreesBetween(turn.rotation(thing.pose().rotation()), now.rotation()))
                        .as(thing.label())
                        .isLessThan(0.1);
            } else if (thing.kind() == ThingKind.NAV_FLAG) {
                assertThat(now.scale()).isEqualTo(turn.size(thing.pose().scale()));
            }
        });
    }

    @ParameterizedTest
    @EnumSource(value = Turn.class, names = "NONE", mode = EnumSource.Mode.EXCLUDE)
    void theGroundTurnsSampleForSampleAndComesBack(Turn turn) {
        Level there = turned(ISLAND, turn, 0).accept();

        for (Vec3 at : List.of(new Vec3(120, 0, 40), new Vec3(-200, 0, 84), new Vec3(12, 0, -160))) {
            Vec3 to = turn.point(at);
            assertThat(there.ground().heightAt(to.x(), to.z()))
                    .isEqualTo(ISLAND.ground().heightAt(at.x(), at.z()));
            assertThat(paint(there, turn.point(at.plus(Vec3.all(2))))).isEqualTo(paint(ISLAND, at.plus(Vec3.all(2))));
        }
        assertThat(Levels.crackedSamples(there.ground())).isZero();
        assertThat(turned(there, turn.reversed(), 0).accept().ground().tiles())
                .containsExactlyInAnyOrderElementsOf(ISLAND.ground().tiles());
    }

    private static List<Integer> paint(Level level, Vec3 at) {
        Tile tile = level.ground().tileAt(at.x(), at.z());
        return IntStream.range(0, SplatTile.LAYERS)
                .mapToObj(layer -> tile.splats()
                        .weight(
                                (int) (at.z() - tile.coord().minZ()) / 4,
                                (int) (at.x() - tile.coord().minX()) / 4,
                                layer))
                .toList();
    }

    @Test
    void aMeshKeepsItsTilesOrIsEmptied() {
        // Two tiles, of which the second overhangs the box.
        Navmesh.Tile west = new Navmesh.Tile(
                List.of(0, 1, 2),
                List.of(
                        new Navmesh.Vertex(0, 0, 0),
                        new Navmesh.Vertex(0, 0, 12_800),
                        new Navmesh.Vertex(12_800, 0, 0)));
        Navmesh.Tile none = new Navmesh.Tile(List.of(), List.of());
        Navmesh good = new Navmesh(1, new Vec3(10, 0, 5), new Vec3(20, 9, 10), 2, 1, List.of(west, none), Bytes.EMPTY);
        Navmesh misfiled = new Navmesh(1, good.centre(), good.size(), 2, 1, List.of(none, west), Bytes.EMPTY);

        Proposal proposal = turned(
                Levels.tiny().with(LevelFile.navmesh(0), good.toBytes()).with(LevelFile.navmesh(1), misfiled.toBytes()),
                Turn.QUARTER,
                0);

        Navmesh mesh = mesh(proposal.level(), 0);
        assertThat(List.of(mesh.columns(), mesh.rows())).containsExactly(1, 2);
        assertThat(mesh.tiles().get(1).vertices())
                .containsExactly(
                        new Navmesh.Vertex(0, 0, 0),
                        new Navmesh.Vertex(12_800, 0, 0),
                        new Navmesh.Vertex(0, 0, -12_800));
        assertThat(mesh.centre().z() - mesh.size().z() / 2).isEqualTo(-25.6f);
        assertThat(mesh(proposal.level(), 1).tiles()).isEmpty();
        assertThat(proposal.notices())
                .anyMatch(notice -> notice.startsWith("Bake navigation area 1 again") && notice.contains("emptied"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Washington", "Devons City"})
    void realMeshesSurviveATurn(String name) throws IOException {
        Level level = Levels.load(RealMaps.folder(name)).level();
        Proposal proposal = turned(level, Turn.THREE_QUARTERS, 1024);

        assertThat(proposal.notices()).noneMatch(notice -> notice.startsWith("Bake navigation"));
        assertThat(IntStream.range(0, level.get(LevelFile.NAV_FLAGS).rows().size()))
                .isNotEmpty()
                .allSatisfy(index -> {
                    Navmesh mesh = mesh(proposal.accept(), index);
                    assertThat(mesh.staysInItsTiles()).isTrue();
                    assertThat(mesh.tiles()).hasSameSizeAs(mesh(level, index).tiles());
                    assertThat(mesh.columns()).isEqualTo((int)
                            Math.ceil(Math.floor(mesh.size().x() / 0.1 + 0.5) / 128));
                });
        assertThat(Levels.medianTreeGap(proposal.level())).isCloseTo(Levels.medianTreeGap(level), within(0.05));
    }

    private static Navmesh mesh(Level level, int index) {
        return Navmesh.read(LevelFile.navmesh(index), level.get(LevelFile.navmesh(index)));
    }

    @Test
    void grassTurnsWithItsAxes() {
        ByteBuffer grass = ByteBuffer.allocate(113)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(0, 1)
                .putInt(4, 1)
                .putInt(24, 1)
                .put(28, (byte) 7)
                .putInt(44, 1)
                .putFloat(48, 2)
                .putFloat(96, 30)
                .putFloat(104, 5);

        Level level = turned(Levels.tiny().with(LevelFile.FOLIAGE, Bytes.wrap(grass.array())), Turn.QUARTER, 0)
                .accept();

        ByteBuffer now =
                ByteBuffer.wrap(level.get(LevelFile.FOLIAGE).read(999).array()).order(ByteOrder.LITTLE_ENDIAN);
        assertThat(List.of(now.getInt(8), now.getInt(12))).as("its tile").containsExactly(0, -1);
        assertThat(List.of(now.getFloat(56), now.getFloat(64))).as("its x axis").containsExactly(0f, -2f);
        assertThat(List.of(now.getFloat(104), now.getFloat(112)))
                .as("its place")
                .containsExactly(5f, -30f);
    }
}
