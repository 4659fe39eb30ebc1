package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Digest;
import app.turnstone.base.Guid;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.example.TestExample;
import app.turnstone.generate.town.PlaceNames;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.patch.group.Groups;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TownCommandTest {
    @TempDir
    Path temp;

    private Path map;

    @BeforeEach
    void install() throws IOException {
        TestExample.install(temp.resolve("game"));
        map = Levels.write(Levels.blank(LevelSize.SMALL, LevelType.SURVIVAL), temp.resolve("Map"))
                .folder();
    }

    private Run run(Object... args) {
        return Run.of(temp.resolve("home"), ArrayUtils.addAll(args, "--game", temp.resolve("game")));
    }

    private Level level() throws IOException {
        return Levels.load(map).level();
    }

    private List<Vec3> buildings() throws IOException {
        Level level = level();
        return Stream.of(TestExample.HOUSE, TestExample.COTTAGE, TestExample.SHOP)
                .flatMap(asset -> TestExample.positions(level, asset).stream())
                .toList();
    }

    @Test
    void twoVillagesAreNamedJoinedAndPlayable() throws IOException {
        assertThat(run("town", map, "--at", "-200,100", "--radius", 80, "--name", "Alder")
                        .err())
                .contains("Built Alder");
        List<Vec3> first = buildings();
        assertThat(first)
                .hasSizeGreaterThanOrEqualTo(5)
                .allMatch(at -> at.minus(Vec3.of(-200, 0, 100)).withY(0).length() < 80);
        assertThat(run("town", map, "--at", "100,-150", "--radius", 80).exit()).isZero();
        assertThat(buildings()).containsAll(first);
        assertThat(PlaceNames.of(level())).hasSize(2).contains("Alder");
        assertThat(level().get(LevelFile.NAV_BOUNDS).areas()).hasSize(2);
        assertThat(SpawnKind.ZOMBIE.points(level()).size()).isGreaterThan(36);
        assertThat(run("check", map, "--all").out()).doesNotContain("navigation.", "building.", "spawn.");
        JsonNode items = run("reach", map, "--json").json().get("items");
        assertThat(items.get("reached").asInt())
                .isEqualTo(items.get("total").asInt())
                .isEqualTo(2 * buildings().size());
    }

    @Test
    void aPlaceJoinsTheRoadThatIsThere() throws IOException {
        Levels.save(
                Levels.load(map),
                RoadEdits.draw(
                        level(),
                        List.of(Vec3.of(-300, Village.GROUND, -200), Vec3.of(300, Village.GROUND, -200)),
                        0,
                        Guid.NONE));
        assertThat(run("town", map, "--at", "0,50", "--radius", 80).err()).doesNotContain("No road");
        assertThat(level().get(LevelFile.ROADS).rows().toList().get(1).joints())
                .anyMatch(joint -> Math.abs(joint.position().z() + 200) < 1);
    }

    @Test
    void drawnStreetsAreFollowedWithACrossingAndAnOutlineIsKeptTo() throws IOException {
        run("town", map, "--street", "-72,0;72,0", "--street", "0,-48;0,48");
        assertThat(TestExample.positions(level(), TestExample.CROSSING))
                .singleElement()
                .matches(at -> at.withY(0).length() < 0.1);
        assertThat(TestExample.positions(level(), TestExample.STREET))
                .hasSize(10)
                .allMatch(at -> Math.min(Math.abs(at.x()), Math.abs(at.z())) < 0.1);
        List<Vec3> first = buildings();
        run("town", map, "--outline", "200,200;400,200;400,290;200,290");
        assertThat(buildings().stream().filter(at -> !first.contains(at)))
                .isNotEmpty()
                .allMatch(at -> at.x() > 200 && at.x() < 400 && at.z() > 200 && at.z() < 290);
    }

    @Test
    void rollingAgainSparesWhatIsLocked() throws IOException {
        run("town", map, "--at", "0,0");
        List<Thing> houses = new Things(level(), Catalogue.EMPTY)
                .all(ThingKind.OBJECT)
                .filter(thing -> thing.asset().orElseThrow().guid().equals(TestExample.HOUSE))
                .toList();
        Levels.save(
                Levels.load(map),
                Groups.set(
                        Groups.add(
                                new Things(level(), Catalogue.EMPTY),
                                "Kept",
                                List.of(houses.get(0).id())),
                        "Kept",
                        Groups.Flag.LOCKED,
                        true));
        int count = buildings().size();
        assertThat(run("town", map, "--at", "0,0", "--again").err()).contains("Replaced");
        assertThat(TestExample.positions(level(), TestExample.HOUSE))
                .contains(houses.get(0).position())
                .doesNotContain(houses.get(1).position());
        assertThat(buildings()).hasSize(count);
    }

    @Test
    void aSiteWithoutRoomAndAKindWithoutExamplesChangeNothing() throws IOException {
        Map<String, Digest> before = Levels.digests(map);
        assertThat(run("town", map, "--at", "5000,0").exit()).isNotZero();
        assertThat(run("town", map, "--at", "0,0", "--kind", "military").err()).contains("None of the example maps");
        assertThat(Levels.digests(map)).isEqualTo(before);
    }

    @Test
    void theSameSeedMakesTheSameWholeMap() throws IOException {
        for (String name : List.of("a/World", "b/World")) {
            Files.createDirectories(temp.resolve(name).getParent());
            assertThat(run(
                                    "new",
                                    temp.resolve(name),
                                    "--size",
                                    "tiny",
                                    "--terrain",
                                    "flat",
                                    "--populate",
                                    "--towns",
                                    2,
                                    "--seed",
                                    5)
                            .err())
                    .contains("Built")
                    .doesNotContain("No road");
        }
        map = temp.resolve("a/World");
        assertThat(Levels.digests(map))
                .containsKeys("Chart.png", "Map.png", "Environment/Navigation_0.dat")
                .isEqualTo(Levels.digests(temp.resolve("b/World")));
        assertThat(PlaceNames.of(level())).hasSize(2);
        assertThat(run("reach", map).exit()).isZero();
    }
}
