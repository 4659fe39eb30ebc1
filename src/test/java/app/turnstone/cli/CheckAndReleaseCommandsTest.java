package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.base.Digest;
import app.turnstone.config.MapVersion;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.ReleaseExport;
import app.turnstone.store.LevelTemplate;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckAndReleaseCommandsTest {
    @TempDir
    Path temp;

    private Path map;

    @BeforeEach
    void writeMap() throws IOException {
        map = Levels.write(Village.modern(), temp.resolve("Isle")).folder();
    }

    private Run run(Object... args) {
        return Run.of(
                temp.resolve("home"),
                Stream.concat(Stream.of(args), Stream.of("--steam", temp)).toArray());
    }

    private List<String> ids(Run check) throws IOException {
        return check.json().get("problems").findValuesAsText("id");
    }

    private Path copy(String name, UnaryOperator<Level> edit) throws IOException {
        return Levels.write(edit.apply(Levels.load(map).level()), temp.resolve(name))
                .folder();
    }

    @Test
    void checkNamesTheLineOnlyReadsAndFixRepairsThroughASnapshot() throws IOException {
        Files.writeString(map.resolve("Config.json"), "{\n\t\"Gravity\": -5;\n\t\"Tips\": 2.0\n}");
        Run check = run("check", map, "--json");
        assertThat(check.exit()).isEqualTo(1);
        JsonNode first = check.json().get("problems").get(0);
        assertThat(Stream.of("id", "severity", "file", "line", "column")
                        .map(key -> first.get(key).asText()))
                .containsExactly("config.rejected", "error", "Config.json", "2", "15");
        run("check", map, "--fix", "--dry-run");
        run("snapshots", map);
        run("diff", map, map);
        run("hash", map, "--against", map);
        assertThat(temp.resolve("home")).doesNotExist();
        assertThat(run("check", map, "--fix").exit()).isZero();
        assertThat(map.resolve("Config.json")).hasContent("{\n\t\"Gravity\": -5,\n\t\"Tips\": 2\n}");
        assertThat(run("snapshots", map).out()).contains("Before saving Config.json");
    }

    @Test
    void aRestoreCanItselfBeRestoredAndSoCanADeletedMap() throws IOException {
        Map<String, Digest> original = Levels.digests(map);
        run("config", "set", map, "Gravity", "-1");
        Map<String, Digest> edited = Levels.digests(map);
        String first = run("snapshots", map, "--json").json().get(0).get("id").asText();
        assertThat(run("diff", map + "@" + first, map).out()).contains("Gravity: -9.81 → -1");
        assertThat(run("restore", map, first).exit()).isZero();
        assertThat(Levels.digests(map)).isEqualTo(original);
        run("restore", map, "latest", "Config.json");
        assertThat(Levels.digests(map)).isEqualTo(edited);
        PathUtils.deleteDirectory(map);
        run("restore", map, first);
        assertThat(Levels.digests(map)).isEqualTo(original);
        assertThat(run("restore", map, first, "../Other").err()).contains("has a file ../Other");
    }

    @Test
    void aUserFolderThatCannotBeWrittenIsReportedAndTheSaveGoesAhead() throws IOException {
        Files.writeString(temp.resolve("home"), "a file is in the way");
        Run set = run("config", "set", map, "Gravity", "-1");
        assertThat(set.exit()).isZero();
        assertThat(set.err()).contains("Saving without a snapshot");
        assertThat(Levels.load(map).level().config().number("Gravity")).isEqualTo(-1);
    }

    @Test
    void rescueSalvagesAndRelinksIntoANewFolder() throws IOException {
        Level good = Levels.load(map).level();
        byte[] objects = Files.readAllBytes(map.resolve("Level/Objects.dat"));
        objects[
                IntStream.range(5, objects.length)
                        .filter(at -> objects[at] != 0)
                        .findFirst()
                        .orElseThrow()]--;
        Files.write(map.resolve("Level/Objects.dat"), objects);
        Files.delete(map.resolve("Level.hierarchy"));
        Map<String, Digest> damaged = Levels.digests(map);
        Run rescue = run("rescue", map, "-o", temp.resolve("Rescued"));
        assertThat(rescue.exit()).isZero();
        assertThat(rescue.out()).contains("Kept: all 4 objects", "Lost: nothing", "4 tiles");
        Level rescued = Levels.load(temp.resolve("Rescued")).level();
        assertThat(rescued.get(LevelFile.OBJECTS)).isEqualTo(good.get(LevelFile.OBJECTS));
        assertThat(rescued.ground().heightAt(5, 5)).isEqualTo(good.ground().heightAt(5, 5));
        assertThat(Levels.digests(map)).isEqualTo(damaged);
    }

    @Test
    void aKickIsExplainedFromAFolderAndALogAsUsersSaveIt() throws IOException {
        Path server = copy("Server", level -> level.without(LevelFile.NODES));
        String text = Files.readString(map.resolve("Level.hierarchy")).replace("\r\n", "\n");
        Files.writeString(map.resolve("Level.hierarchy"), text.replace("\n", "\r\n"));
        Files.writeString(server.resolve("Level.hierarchy"), text);
        String lines = run("hash", server)
                .out()
                .lines()
                .map(line -> "[2026-01-02 03:04:05] " + line + "\r\nnoise\r\n")
                .collect(Collectors.joining());
        Path log = Files.writeString(temp.resolve("Server.log"), lines, StandardCharsets.UTF_16);
        for (Path other : List.of(log, server)) {
            Run kick = run("hash", map, "--against", other);
            assertThat(kick.exit()).isEqualTo(1);
            assertThat(kick.out())
                    .contains(
                            "in 2 entries",
                            "Level.hierarchy: Only line ends differ",
                            "Nodes.dat (Environment/Nodes.dat): Missing in");
        }
        assertThat(run("hash", server, "--against", log).exit()).isZero();
        Path both = Files.writeString(temp.resolve("Both.log"), run("hash", map).out() + lines.replace('"', '”'));
        assertThat(run("hash", both, "--against", log).out()).contains("are the same", "number 2");
        Path partial = Files.writeString(temp.resolve("Partial.log"), lines.substring(lines.indexOf("[3]")));
        assertThat(run("hash", map, "--against", partial).out()).contains("in 2 entries", "lines are missing");
        assertThat(run("hash", map, "--against", map.resolve("English.dat")))
                .matches(it -> it.exit() == 2 && it.err().contains("-LogLevelHash"));
    }

    @Test
    void diffTellsAddedRemovedMovedAndChangedApart() throws IOException {
        TileCoord tile = new TileCoord(0, 0);
        Path other = copy("Other", level -> {
            Level next = Village.things(level)
                    .transform(
                            Village.ids(level, ThingKind.OBJECT).subList(0, 1),
                            pose -> pose.moved(new Vec3(900, 0, 0)));
            next = Village.things(next)
                    .transform(Village.ids(level, ThingKind.TREE).subList(0, 1), pose -> pose.moved(new Vec3(3, 0, 4)));
            next = Village.things(next)
                    .transform(Village.ids(level, ThingKind.VOLUME), pose -> pose.withScale(Vec3.all(77)));
            next = Village.things(next)
                    .remove(Village.ids(level, ThingKind.ITEM_SPAWN).subList(1, 2));
            next = Village.things(next)
                    .add(List.of(Village.of(Village.SNOWY_PINE).movedTo(Village.at(7, 7))))
                    .level();
            return next.with(
                    LevelFile.heights(tile),
                    HeightTile.of((row, column) ->
                            HeightTile.toRaw(LevelTemplate.GROUND + (row == 9 && column == 9 ? 5 : 0))));
        });
        Run diff = run("diff", map, other, "--json");
        assertThat(diff.exit()).isEqualTo(1);
        assertThat(diff.json().get("things"))
                .extracting(thing ->
                        thing.get("kind").asText() + " " + thing.get("change").asText())
                .containsExactlyInAnyOrder(
                        "object moved", "tree moved", "tree added", "volume changed", "item_spawn removed");
        assertThat(diff.json().at("/terrain/0/raised").asDouble()).isCloseTo(5, within(0.05));
        assertThat(run("diff", map, copy("Same", level -> level)).exit()).isZero();
    }

    @Test
    void aReleaseIsCleanHasTheAuthorsHashAndLaterEditsAreWarnedOf() throws IOException {
        Files.writeString(map.resolve("Level/Objects.dat.bak"), "old");
        String next = MapVersion.bump(Levels.load(map).level().config().version());
        Path out = temp.resolve("out/Isle");
        assertThat(run("release", map, "-o", out).exit()).isZero();
        assertThat(Levels.load(out).level().config().version()).isEqualTo(next);
        assertThat(out.resolve("Level/Objects.dat.bak")).doesNotExist();
        assertThat(run("hash", map, "--against", out.resolve(ReleaseExport.LOG)).exit())
                .isZero();
        assertThat(ids(run("check", map, "--json"))).doesNotContain("release.version-unchanged");
        run("config", "set", map, "Gravity", "-1");
        assertThat(run("check", map).out()).contains("warning release.version-unchanged");
        Files.writeString(map.resolve("Foliage.blob"), "");
        assertThat(run("release", map, "-o", temp.resolve("second")).exit()).isEqualTo(1);
        assertThat(temp.resolve("second")).doesNotExist();
    }
}
