package app.turnstone.released;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.arena.LimitKey;
import app.turnstone.cli.Run;
import app.turnstone.cli.RunningHost;
import app.turnstone.edit.mapinfo.Bookmark;
import app.turnstone.edit.placing.Prefab;
import app.turnstone.level.Level;
import app.turnstone.level.Note;
import app.turnstone.level.value.Vec3;
import app.turnstone.patch.group.Groups;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The formats that came with the release d6ee44f open whole. */
class ReleasedTeamFormatsTest {
    private ReleasedFiles released;

    @BeforeEach
    void unpack(@TempDir Path temp) throws IOException {
        released = ReleasedFiles.unpack("d6ee44f", temp);
    }

    private Run run(Object... args) {
        return Run.of(released.data().folder(), args);
    }

    @Test
    void everySectionOfTheTeamsFileIsRead() throws IOException {
        Level level = Levels.load(released.map()).level();
        assertThat(Note.all(level))
                .containsExactly(
                        new Note("1767225600000-abcd", Vec3.of(12, 32, -8), "Host", "2026-01-01", "The door sticks"));
        assertThat(Bookmark.all(level))
                .containsExactly(new Bookmark("Harbour", Vec3.of(10, 60, 20), 90, 30, Vec3.of(40, 32, 20), 50));
        assertThat(Groups.of(level)).singleElement().satisfies(group -> {
            assertThat(group.locked()).isTrue();
            assertThat(group.members()).hasSize(2);
            assertThat(group.missing()).isEmpty();
        });
        assertThat(run("limits", released.map()).out())
                .contains("12", "hard", "10:00", "5%", "-100 -80 120 90", LimitKey.PLAY_AREA.name());
        Path noGame = released.root().resolve("game");
        assertThat(run("check", released.map(), "--json", "--game", noGame, "--all")
                        .json()
                        .findValuesAsText("id"))
                .contains("navigation.no-mesh");
        assertThat(run("check", released.map(), "--json", "--game", noGame)
                        .json()
                        .findValuesAsText("id"))
                .doesNotContain("navigation.no-mesh", "spawn.outside-navigation", "spawn.yields-nothing");
    }

    @Test
    void aPrefabBringsItsGround() throws IOException {
        Prefab prefab = Prefab.read("Farm", DiskFile.at(released.data().resolve("prefabs/Farm.prefab")));
        Level laid = prefab.ground().orElseThrow().laid(Village.bare(), Vec3.of(200, Village.GROUND + 5, 200), 0);
        assertThat(laid.ground().heightAt(200, 200)).isBetween(Village.GROUND + 4.9, Village.GROUND + 5.1);
    }

    @Test
    void aJoinedFolderIsStillKnownAsOne() throws Exception {
        Path joined = released.root().resolve("Joined");
        assertThat(run("config", "set", released.map(), "Tips", 4).exit()).isZero();
        try (RunningHost host = new RunningHost(released.root().resolve("host"), released.map())) {
            Run join = run("join", host.watch(), "-o", joined, "--once");
            assertThat(join.exit()).as(join.err()).isZero();
        }
        assertThat(Levels.digests(joined)).isEqualTo(Levels.digests(released.map()));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPlayTestStillKnowsItsCopies() {
        Path server = released.root().resolve("server");
        Path game = released.root().resolve("game");
        assertThat(run("config", "set", released.map(), "Tips", 4).exit()).isZero();
        Run test = run("play-test", released.map(), "--server", server, "--game", game, "--dry-run");
        assertThat(test.out())
                .as(test.err())
                .contains(
                        game.resolve("Maps/Isle").toString(),
                        server.resolve("Servers/Turnstone/Maps/Isle").toString());
    }
}
