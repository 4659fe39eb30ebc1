package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.level.LevelFile;
import app.turnstone.sync.LoopbackPeer;
import app.turnstone.sync.protocol.Invitation;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What leaves a map's folder through a release, a play-test or a host, and what a guest can put into it. */
@DisabledOnOs(OS.WINDOWS)
class OutgoingFilesTest {
    private static final List<String> PRIVATE = List.of(".env", ".ssh/id_rsa", "deploy.pem", "Bundles/build.sh");

    @TempDir
    Path temp;

    private Path map;

    @BeforeEach
    void writeMap() throws IOException {
        map = Levels.write(Levels.tiny(), temp.resolve("Isle")).folder();
        for (String path : PRIVATE) {
            write(map.resolve(path), "private");
        }
        Files.createSymbolicLink(map.resolve("Credits.txt"), write(temp.resolve("outside.txt"), "private"));
        write(map.resolve("README.md"), "Read me");
        Files.createDirectory(temp.resolve("steam"));
    }

    private Run run(Object... args) {
        return Run.of(temp.resolve("home"), ArrayUtils.addAll(args, "--steam", temp.resolve("steam")));
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private static void assertNothingPrivateIn(Path folder) throws IOException {
        assertThat(Levels.digests(folder))
                .containsKey("README.md")
                .doesNotContainValue(Digest.of(Bytes.utf8("private")));
    }

    @Test
    void aReleaseNamesWhatItLeavesOutAndTakesAFileThatIsAddedByName() throws IOException {
        assertThat(run("release", map, "-o", temp.resolve("A")).err())
                .contains(PRIVATE)
                .contains("Credits.txt");
        assertNothingPrivateIn(temp.resolve("A"));
        assertThat(run("files", map, "--add", "deploy.pem").exit()).isZero();
        run("release", map, "-o", temp.resolve("B"));
        assertThat(Levels.digests(temp.resolve("B"))).containsKey("deploy.pem").doesNotContainKey(".env");
    }

    @Test
    void aReleaseThatFailsLeavesNoExport() throws IOException {
        Files.createSymbolicLink(
                map.resolve("Config.json"), Files.move(map.resolve("Config.json"), temp.resolve("Config.json")));
        run("files", map, "--add", "Config.json");
        assertThat(run("release", map, "-o", temp.resolve("A")).exit()).isEqualTo(2);
        assertThat(temp.resolve("A")).doesNotExist();
    }

    @Test
    void aWatcherFetchesNothingPrivateAndAnEditorWritesNoProgram() throws Exception {
        try (RunningHost host = new RunningHost(temp.resolve("host"), map);
                LoopbackPeer guest = new LoopbackPeer(temp.resolve("guest"))) {
            assertThat(run("join", host.watch(), "-o", temp.resolve("Copy"), "--once")
                            .exit())
                    .isZero();
            assertNothingPrivateIn(temp.resolve("Copy"));
            guest.join(Invitation.parse(host.edit()), "Guest");
            Map<String, Digest> before = Levels.digests(map);
            for (String path : List.of("Setup.exe", ".github/workflows/x.yml", "Bundles/build.sh")) {
                guest.edit(level -> level.with(LevelFile.carried(path), Bytes.utf8("program")));
                RunningHost.await(() -> guest.warnings.stream().anyMatch(warning -> warning.contains(path)));
            }
            host.stop();
            assertThat(Levels.digests(map)).isEqualTo(before);
        }
    }

    @Test
    void aJoinNamesHandEditsAndRefusesAnotherMap() throws Exception {
        Path copy = temp.resolve("Copy");
        try (RunningHost host = new RunningHost(temp.resolve("host"), map)) {
            run("join", host.watch(), "-o", copy, "--once");
            write(copy.resolve("English.dat"), "Description by hand");
            assertThat(run("join", host.watch(), "-o", copy, "--once").err()).contains("by hand", "English.dat");
        }
        Map<String, Digest> before = Levels.digests(copy);
        try (RunningHost host = new RunningHost(
                temp.resolve("host"),
                Levels.write(Village.modern(), temp.resolve("Village")).folder())) {
            assertThat(run("join", host.watch(), "-o", copy, "--once").err()).contains("holds another map");
        }
        assertThat(Levels.digests(copy)).isEqualTo(before);
    }

    @Test
    void aPlayTestHasTheModsAnOwnerAndFreshPlayersAndWaitsForTheServer() throws IOException {
        Path server = temp.resolve("steam/steamapps/common/U3DS");
        assertThat(write(
                                server.resolve("ServerHelper.sh"),
                                "#!/bin/sh\nsleep 0.5\necho 'Loading level: 100%'\nsleep 1\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        Path home = server.resolve("Servers/Turnstone");
        write(home.resolve("Players/76561198000000001_0/Isle/Player/Life.dat"), "old");
        write(home.resolve("Players/76561198000000001_0/PEI/Player/Life.dat"), "other map");
        write(map.resolve("Config.json"), "{\"RequiredWorkshopFileIds\": [777]}");
        Run test = run("play-test", map, "--no-game", "--owner", "76561198000000001");
        assertThat(test.err()).contains("The server is ready");
        assertThat(home.resolve("WorkshopDownloadConfig.json")).content().contains("File_IDs", "777");
        assertThat(home.resolve("Server/Commands.dat")).content().contains("Owner 76561198000000001");
        assertThat(home.resolve("Players/76561198000000001_0/Isle")).doesNotExist();
        assertThat(home.resolve("Players/76561198000000001_0/PEI")).exists();
        assertNothingPrivateIn(home.resolve("Maps/Isle"));
        write(server.resolve("ServerHelper.sh"), "#!/bin/sh\nsleep 2.5\n");
        assertThat(run("play-test", map, "--no-game").err()).doesNotContain("The server is ready");
    }
}
