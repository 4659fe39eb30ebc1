package app.turnstone.released;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.arena.Arenas;
import app.turnstone.assets.TestGame;
import app.turnstone.cli.CommandFacts;
import app.turnstone.cli.Run;
import app.turnstone.level.value.Vec3;
import app.turnstone.unity.TestBundle;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every command, flag, exit code and JSON key of every release keeps working. More may be added. */
class ReleasedCommandsTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(strings = {"fd6c614", "d6ee44f"})
    void everyCommandAndArgumentIsStillOfferedAndNoMoreIsRequired(String release) throws Exception {
        List<String> released = ReleasedFiles.lines(release + "-commands.txt");
        Set<String> now = CommandFacts.all();

        assertThat(released.stream().filter(fact -> !fact.endsWith(CommandFacts.REQUIRED) && !now.contains(fact)))
                .as("no longer true")
                .isEmpty();
        assertThat(now.stream()
                        .filter(fact -> fact.endsWith(CommandFacts.REQUIRED) && !released.contains(fact))
                        .filter(fact -> released.contains(StringUtils.substringBefore(fact, ":") + ": exists")))
                .as("newly required")
                .isEmpty();
    }

    @Test
    void everyJsonKeyIsStillThereWithItsType() throws IOException {
        Set<String> now = jsonFacts();
        for (String release : List.of("fd6c614", "d6ee44f")) {
            assertThat(ReleasedFiles.lines(release + "-json.txt").stream().filter(fact -> !now.contains(fact)))
                    .as("printed by " + release + ", and no longer")
                    .isEmpty();
        }
    }

    @Test
    void exitCodesAreZeroForDoneOneForFoundAndTwoForFailed() throws IOException {
        prepare();
        exits(0, "--version", "--help", "completion", "list", "new @New --size tiny", "check @New", "info @Isle");
        exits(0, "hash @Isle", "hash @Isle --against @Isle", "diff @Isle @Isle", "copy @Isle @Copy");
        exits(0, "config get @Isle", "config effective @Isle", "config set @Copy Tips 1", "config unset @Copy Tips");
        exits(0, "odds 5", "assets Rifle", "assets nothing-like-this");
        exits(0, "render @Isle --chart --size 64 -o @c.png", "render @Isle --satellite --size 64 -o @s.png");
        exits(0, "heightmap export @New -o @h.png", "heightmap import @New @h.png", "shift @New --by 4,0,0");
        exits(0, "resize @New --size small --add-ground", "merge @New @New --at 8,0,0 -o @Merged");
        exits(0, "release @New -o @Out", "snapshots @New", "snapshots @New latest", "restore @New latest");
        exits(0, "info @Broken", "release @Broken -o @Forced --force --dry-run --as 2.0.0.0", "rescue @New -o @Same");

        exits(1, "check @Broken", "release @Broken -o @Refused", "config get @Rejected", "config effective @Rejected");
        exits(1, "diff @Isle @New", "hash @Isle --against @New", "snapshots @Isle latest");
        exits(1, "arena @Arena --rounds 10", "arena @Arena --rounds 10 --players 10");

        exits(2, "--no-such-option", "info", "info @Nowhere", "hash @Nowhere", "check @Isle --rule no.such");
        exits(2, "new @New", "copy @Isle @New", "config set @Isle Tips many", "odds 999", "arena @Isle");
        exits(2, "restore @Isle ffffffff", "shift @Isle --by 1,0,0", "resize @Isle --size vast", "diff @Isle @Nowhere");
        exits(2, "heightmap import @Isle @none.png", "render @Isle -o @r.png", "merge @Isle @Isle -o @New");
        exits(2, "release @Isle -o @New", "rescue @Isle -o @New", "snapshots @Nowhere");
    }

    @Test
    void theCommandsThatCameWithD6ee44fKeepTheirExitCodes() throws IOException {
        prepare();
        exits(0, "copy @Isle @Ours", "copy @Isle @Theirs", "config set @Ours Tips 1", "config set @Theirs Tips 2");
        exits(0, "limits @Arena", "limits @Arena players=8", "loot @Isle", "models @Isle", "bundle @lamp.unity3d");
        exits(0, "export @Isle -o @i.glb", "bake @Isle --dry-run", "reconcile @Isle @Ours @Isle -o @Kept");
        exits(0, "arena @Arena --replay 0", "render @Isle --triangles --size 64 -o @t.png");
        exits(1, "reconcile @Isle @Ours @Theirs -o @Both", "reconcile @Isle @Ours @Theirs -o @Both --prefer ours");
        exits(2, "limits @Arena nonsense=1", "loot @Nowhere", "models @Nowhere", "bundle @Isle/Level.dat");
        exits(2, "export @Nowhere -o @n.glb", "bake @Isle --navigation --area 99", "reconcile @Isle");
        exits(2, "git-setup @Nowhere", "host @Nowhere", "join nonsense -o @Joined", "play-test @Isle");
    }

    Set<String> jsonFacts() throws IOException {
        prepare();
        exits(0, "copy @Arena @Limited", "limits @Limited players=8 longest_round=1:00 play_area=-9,-9,9,9");
        exits(0, "copy @Isle @Ours", "shift @Ours --by 4,0,0", "config set @Ours Tips 1");
        exits(0, "copy @Isle @Moved", "shift @Moved --by 8,2,0", "config set @Moved Tips 9");
        exits(0, "copy @Isle @game/Maps/Listed", "copy @Isle @Odd");
        Files.writeString(temp.resolve("Odd/Config.json"), "{\"Tipz\": 1, \"Version\": \"one\"}");
        Files.write(temp.resolve("Odd/Level/Objects.dat"), new byte[] {1}, StandardOpenOption.APPEND);
        Set<String> facts = new TreeSet<>();
        for (String command : List.of(
                "list",
                "info @Isle",
                "info @Broken",
                "config get @Isle",
                "config effective @Isle",
                "odds 5",
                "assets Rifle",
                "arena @Arena --rounds 10",
                "arena @Arena --rounds 10 --players 10",
                "snapshots @Isle",
                "snapshots @Isle latest",
                "diff @Isle @Moved",
                "check @Isle --all",
                "check @Broken",
                "check @Rejected",
                "check @Odd",
                "check @Odd --fix --rule config.bad-version --dry-run",
                "arena @Limited --rounds 10",
                "arena --replay 0 @Arena",
                "arena --difficulty all @Arena --rounds 10",
                "limits @Limited",
                "loot @Isle",
                "loot --all @Isle",
                "loot --difficulty all @Isle",
                "loot @Stocked",
                "loot @Stocked Rifle",
                "models @Isle",
                "bundle @lamp.unity3d",
                "reconcile @Isle @Ours @Moved -o @Both")) {
            String name = StringUtils.substringBefore(command, " @") + ": ";
            collect(name, run(command + " --json").json(), facts);
        }
        return facts;
    }

    private static void collect(String path, JsonNode node, Set<String> facts) {
        if (node.isObject()) {
            node.properties().forEach(member -> collect(path + "/" + member.getKey(), member.getValue(), facts));
        } else if (node.isArray() && !node.isEmpty()) {
            node.forEach(element -> collect(path + "[]", element, facts));
        } else {
            boolean typed = !node.isNull() && !node.isArray();
            facts.add(path + (typed ? " " + node.getNodeType().name().toLowerCase(Locale.ROOT) : ""));
        }
        if (node.isValueNode() || node.isArray()) {
            facts.add(path);
        }
    }

    private void prepare() throws IOException {
        ReleasedFiles.unpack("fd6c614", temp);
        Files.delete(temp.resolve("data/settings.json"));
        new TestGame(temp.resolve("game"))
                .item(4, "Rifle")
                .asset(
                        "Loot",
                        "GUID " + TestGame.guid(5)
                                + "\nType Spawn\nID 5\nTables 1\nTable_0_Asset_ID 4\nTable_0_Weight 1");
        Levels.write(Arenas.level(Vec3.ZERO, 200, Arenas.line(8)), temp.resolve("Arena"));
        TestBundle lamp = new TestBundle();
        lamp.prefab("assets/lamp/object.prefab")
                .shows(lamp.box(1, 2, 3), lamp.material(-1, lamp.texture("Shade", 1, -1), 0));
        lamp.write(temp.resolve("lamp.unity3d"), TestBundle.Packing.NONE);
        exits(0, "copy @Isle @Broken", "copy @Isle @Rejected", "copy @Isle @Stocked");
        Files.writeString(
                temp.resolve("Stocked/Config.json"), "{\"Spawn_Loadouts\": [{\"Table_ID\": 5, \"Amount\": 1}]}");
        Files.write(temp.resolve("Broken/Spawns/Jars.dat"), new byte[] {4, 9});
        Files.writeString(temp.resolve("Rejected/Config.json"), "{\"Tips\": }}");
    }

    private void exits(int code, String... commands) {
        for (String command : commands) {
            Run run = run(command);
            assertThat(run.exit()).as(command + "\n" + run.out() + run.err()).isEqualTo(code);
        }
    }

    /** A word that starts with @ is a path in the test's folder. */
    private Run run(String command) {
        return Run.of(
                temp.resolve("data"),
                Stream.of((command + " --game @game").split(" "))
                        .map(word -> word.startsWith("@") ? temp.resolve(word.substring(1)) : word)
                        .toArray());
    }
}
