package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Digest;
import app.turnstone.base.Guid;
import app.turnstone.example.TestExample;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.TestTown;
import app.turnstone.things.NewThings;
import app.turnstone.things.Thing;
import app.turnstone.things.indexed.TableLists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FurnishCommandTest {
    @TempDir
    Path temp;

    @BeforeEach
    void install() throws IOException {
        TestExample.install(temp.resolve("game"));
    }

    private Run run(Object... args) {
        return Run.of(temp.resolve("home"), ArrayUtils.addAll(args, "--game", temp.resolve("game")));
    }

    private Path map(Thing... things) throws IOException {
        return Levels.write(TestTown.with(Levels.tiny(), things), temp.resolve("Map"))
                .folder();
    }

    private static Thing house(double x) {
        return TestTown.at(TestExample.HOUSE, x, TestExample.FLOOR, 40);
    }

    private static List<Vec3> furniture(Path map) throws IOException {
        Level level = Levels.load(map).level();
        return Stream.of(TestExample.TABLE, TestExample.CHEST)
                .flatMap(asset -> TestExample.positions(level, asset).stream())
                .toList();
    }

    @Test
    void neighboursDifferTablesComeOnceNoFenceComesAndASecondRunAddsNothing() throws IOException {
        Path map = map(house(0), house(30));
        Run first = run("furnish", map, "--json");
        assertThat(first.json().get("furnished").asInt()).isEqualTo(2);
        assertThat(first.json().at("/examples/0").asText()).isEqualTo("PEI");
        Level level = Levels.load(map).level();
        assertThat(TestExample.positions(level, TestExample.TABLE)).hasSize(3);
        assertThat(TestExample.positions(level, TestExample.CHEST)).hasSize(3);
        assertThat(TestExample.positions(level, TestExample.FENCE)).isEmpty();
        assertThat(SpawnKind.ITEM.points(level)).hasSize(4);
        assertThat(SpawnKind.ITEM.tableNames(level)).containsExactly("Civilian");
        assertThat(level.config().get("Thanks").texts()).isEmpty();
        Map<String, Digest> once = Levels.digests(map);
        assertThat(run("furnish", map, "--seed", 2).err()).contains("Nothing to change");
        assertThat(Levels.digests(map)).isEqualTo(once);
    }

    @Test
    void theInteriorFollowsTheTurnAndTheScaleAndKeepsToTheArea() throws IOException {
        Path map = map(house(0).withPose(house(0).pose().withYaw(90).withScale(Vec3.all(2))), house(60));
        run("furnish", map, "--within", "-20,0,20,80");
        assertThat(furniture(map))
                .hasSize(3)
                .anySatisfy(at -> assertThat(
                                at.minus(Vec3.of(8, TestExample.FLOOR, 34)).length())
                        .isLessThan(0.01));
    }

    @Test
    void theInteriorFollowsAMirror() throws IOException {
        Path map = map(house(0).withPose(house(0).pose().withScale(Vec3.of(-1, 1, 1))));
        run("furnish", map);
        assertThat(furniture(map))
                .anySatisfy(at -> assertThat(
                                at.minus(Vec3.of(-3, TestExample.FLOOR, 44)).length())
                        .isLessThan(0.01));
    }

    @Test
    void whatStandsThereIsNeitherMovedNorDoubled() throws IOException {
        Path map = map(house(0), TestTown.at(TestExample.TABLE, 3, TestExample.FLOOR, 44));
        run("furnish", map);
        assertThat(furniture(map)).hasSize(3).containsOnlyOnce(Vec3.of(3, TestExample.FLOOR, 44));
    }

    @Test
    void noFurnitureSwallowsASpawnPoint() throws IOException {
        Level level = TableLists.add(
                Levels.tiny(), SpawnKind.ITEM, new SpawnTable(Rgb.WHITE, ShortText.of("Own"), 0, List.of()));
        Path map = Levels.write(
                        TestTown.with(
                                level,
                                house(0),
                                NewThings.spawn(level, SpawnKind.ITEM, 0)
                                        .movedTo(Vec3.of(3.2, TestExample.FLOOR - 0.05, 44))),
                        temp.resolve("Map"))
                .folder();
        run("furnish", map);
        assertThat(furniture(map)).hasSize(2).doesNotContain(Vec3.of(3, TestExample.FLOOR, 44));
    }

    @Test
    void aBuildingWithoutAnExampleGetsLootOnItsFloor() throws IOException {
        Path map = map(TestTown.at(TestExample.HALL, 0, TestExample.FLOOR, 40));
        assertThat(run("furnish", map, "--json").json().get("looted").asInt()).isEqualTo(1);
        assertThat(SpawnKind.ITEM.points(Levels.load(map).level()).stream().map(SpawnPoint::position))
                .isNotEmpty()
                .allSatisfy(at -> {
                    assertThat(Math.max(Math.abs(at.x()), Math.abs(at.z() - 40)))
                            .isLessThan(6.1f);
                    assertThat((double) at.y()).isCloseTo(TestExample.FLOOR, within(0.05));
                });
    }

    @Test
    void anotherMakersMapIsThankedAndWithoutAnyExampleItSaysWhatToInstall() throws IOException {
        Path map = map(house(0));
        FileUtils.moveDirectory(
                temp.resolve("game/Maps/PEI").toFile(), temp.resolve("Harbour").toFile());
        Run refused = run("furnish", map);
        assertThat(refused.exit()).isNotZero();
        assertThat(refused.err()).contains("Install or locate Unturned");
        run("furnish", map, "--like", temp.resolve("Harbour"));
        assertThat(Levels.load(map).level().config().get("Thanks").texts()).containsExactly("The makers of Harbour");
    }

    @Test
    void whatPlayersWouldLackIsUsedOnlyIfTheMapMayRequireIt() throws IOException {
        Path steam = temp.resolve("steam");
        TestExample.install(steam.resolve("steamapps/common/Unturned"));
        Guid vase = TestGame.guid(300);
        new TestGame(steam.resolve("steamapps/workshop/content/304930/77"))
                .file("Object.meta", "")
                .file("Vase/Vase.dat", "GUID " + vase + "\nType Small");
        Level withVase = TestTown.with(
                TestExample.map(),
                TestTown.at(vase, 24, TestExample.FLOOR + 0.1, 22),
                TestTown.at(vase, 24, TestExample.FLOOR + 0.1, 50));
        Path example = Levels.write(withVase, temp.resolve("Harbour")).folder();
        Path map = map(house(0), house(60));
        Run.of(temp.resolve("home"), "furnish", map, "--like", example, "--steam", steam, "--within", "-20,0,20,80");
        assertThat(furniture(map)).hasSize(3);
        assertThat(TestExample.positions(Levels.load(map).level(), vase)).isEmpty();
        Run.of(
                temp.resolve("home"),
                "furnish",
                map,
                "--like",
                example,
                "--steam",
                steam,
                "--require-mods",
                "--seed",
                3);
        assertThat(TestExample.positions(Levels.load(map).level(), vase)).hasSize(1);
        assertThat(Levels.load(map).level().config().requiredWorkshopIds()).containsExactly(77L);
    }

    @Test
    void whatStoodOnFurnitureThatIsLeftOutGoesWithIt() throws IOException {
        Path example = temp.resolve("game/Maps/PEI");
        PathUtils.deleteDirectory(example);
        Levels.write(
                TestTown.with(
                        TestExample.map(),
                        TestTown.at(TestExample.LAMP, 25, TestExample.FLOOR + 1, 28),
                        TestTown.at(TestExample.LAMP, 25, TestExample.FLOOR + 0.95, 56)),
                example);
        Path map = map(house(0), TestTown.at(TestExample.FENCE, 3, TestExample.FLOOR, 44), house(30));

        run("furnish", map);

        assertThat(TestExample.positions(Levels.load(map).level(), TestExample.LAMP))
                .extracting(at -> Math.round(at.x()))
                .containsExactly(33);
    }
}
