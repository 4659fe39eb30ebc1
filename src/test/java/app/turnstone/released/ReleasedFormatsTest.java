package app.turnstone.released;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Progress;
import app.turnstone.cli.Run;
import app.turnstone.edit.placing.Prefab;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.find.UserSettings;
import app.turnstone.store.maps.MapStore;
import app.turnstone.things.Thing;
import app.turnstone.things.Village;
import app.turnstone.workspace.Autosave;
import app.turnstone.workspace.OverlaySet;
import app.turnstone.workspace.Workspace;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever users stored with the release fd6c614 opens whole. */
class ReleasedFormatsTest {
    private ReleasedFiles released;

    @BeforeEach
    void unpack(@TempDir Path temp) throws IOException {
        released = ReleasedFiles.unpack("fd6c614", temp);
    }

    private Run run(Object... args) {
        return Run.of(released.data().folder(), args);
    }

    @Test
    void theMapIsWrittenAgainByteForByte() throws IOException {
        Path copy = released.root().resolve("Copy");
        assertThat(Levels.load(released.map()).level().damage()).isEmpty();
        assertThat(run("copy", released.map(), copy, "--reencode").exit()).isZero();
        assertThat(Levels.digests(copy)).isEqualTo(released.expected("saved"));
    }

    @Test
    void settingsAndOverlaySetsAreReadAndSurviveAChange() {
        new UserSettings(released.data()).put("later", 1);
        UserSettings settings = new UserSettings(released.data());

        assertThat(settings.problem()).isEmpty();
        assertThat(settings.get(UserSettings.GAME_FOLDER, String.class, "")).isEqualTo("/games/Unturned");
        assertThat(settings.list(UserSettings.MAP_FOLDERS)).containsExactly("/maps", "/more maps/Übung");
        assertThat(settings.get("dark", Boolean.class, true)).isFalse();
        assertThat(settings.get("checkPlayers", Integer.class, 0)).isEqualTo(12);
        assertThat(settings.get("windowWidth", Double.class, 0.0)).isEqualTo(1300);
        assertThat(OverlaySet.all(settings))
                .containsExactly(
                        new OverlaySet(
                                "Coast",
                                List.of("north", "draft"),
                                "/maps/Isle",
                                List.of(new OverlaySet.Entry("/maps/Reef", "", 1024, -2.5, -512, 0.35))),
                        new OverlaySet(
                                "Before",
                                List.of(),
                                "/maps/Isle",
                                List.of(new OverlaySet.Entry("/maps/Isle", "0123abcd", 0, 0, 0, 0.6))));
    }

    @Test
    void everySnapshotIsListedAndRestoredAlsoOnceNewOnesHaveJoinedThem() throws IOException {
        JsonNode then = new ObjectMapper()
                .readTree(released.root().resolve("expected/snapshots.json").toFile());
        JsonNode now = run("snapshots", released.map(), "--json").json();
        assertThat(now).hasSize(3);
        for (int i = 0; i < 3; i++) {
            assertThat(now.get(i).properties()).containsAll(then.get(i).properties());
            assertThat(run("restore", released.map(), then.get(i).get("id").asText())
                            .exit())
                    .isZero();
            assertThat(Levels.digests(released.map())).isEqualTo(released.expected("snapshot-" + (3 - i)));
        }
    }

    @Test
    void unsavedWorkIsRecovered() throws IOException {
        try (Workspace workspace = new Workspace(Runnable::run, new MapStore(released.data(), new Disk()))) {
            workspace.open(released.map(), false, Progress.NONE, notice -> {}).join();
            List<Autosave.Leftover> left = workspace.leftovers().join();
            assertThat(left).hasSize(1);
            assertThat(left.get(0).changedSince()).isEmpty();
            workspace.recover(left.get(0)).join();
            workspace.save(Progress.NONE).join();
        }
        assertThat(Levels.digests(released.map())).isEqualTo(released.expected("edited"));
    }

    @Test
    void acknowledgedFindingsStayHidden() throws IOException {
        List<String> accepted = List.of("assets.unchecked", "navigation.no-mesh", "spawn.outside-navigation");
        Path noGame = Files.createDirectory(released.root().resolve("no game"));

        assertThat(run("check", released.map(), "--json", "--game", noGame, "--all")
                        .json()
                        .findValuesAsText("id"))
                .containsAll(accepted);
        assertThat(run("check", released.map(), "--json", "--game", noGame)
                        .json()
                        .findValuesAsText("id"))
                .contains("release.version-unchanged")
                .doesNotContainAnyElementsOf(accepted);
    }

    @Test
    void aPrefabHoldsEveryThingAndItsTables() throws IOException {
        Prefab prefab = Prefab.read("Village", DiskFile.at(released.data().resolve("prefabs/Village.prefab")));
        Level map = Levels.load(released.map()).level();

        assertThat(prefab.anchor()).isEqualTo(new Vec3(0, 31.984863f, 10));
        assertThat(Village.things(prefab.fragment()).all().map(Thing::position))
                .hasSize(39)
                .containsExactlyInAnyOrderElementsOf(
                        Village.things(map).all().map(Thing::position).toList());
        assertThat(prefab.fragment().get(LevelFile.ITEM_TABLES).tables())
                .isEqualTo(map.get(LevelFile.ITEM_TABLES).tables());
    }

    @Test
    void aHalfFinishedSaveIsFinished() throws IOException {
        Path map = released.root().resolve("Interrupted");
        List<String> notices = new ArrayList<>();
        try (MapStore store = new MapStore(released.data(), new Disk())) {
            assertThat(store.read(map, Progress.NONE, notice -> {})
                            .level()
                            .config()
                            .integer("Tips"))
                    .isEqualTo(7);
            store.open(map, Progress.NONE, notices::add);
        }
        assertThat(notices).anyMatch(notice -> notice.contains("was finished"));
        assertThat(Levels.digests(map)).isEqualTo(released.expected("edited"));
    }

    @Test
    void aHalfFinishedSaveThatLostANewFileIsTakenBack() throws IOException {
        Path map = released.root().resolve("Interrupted");
        Files.delete(map.resolve(".turnstone-save/6.new"));
        try (MapStore store = new MapStore(released.data(), new Disk())) {
            store.open(map, Progress.NONE, notice -> {});
        }
        assertThat(Levels.digests(map)).isEqualTo(released.expected("saved"));
    }
}
