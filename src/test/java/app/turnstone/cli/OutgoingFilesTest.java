package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.TestGame;
import app.turnstone.bake.Meadow;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.level.LevelFile;
import app.turnstone.store.StoredMap;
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
    void aMapWhoseMasterBundleIsAbsentIsNotReleased() throws IOException {
        write(map.resolve("Bundles/MasterBundle.dat"), "Asset_Bundle_Name isle.masterbundle\nAsset_Prefix Assets/Isle");

        Run release = run("release", map, "-o", temp.resolve("A"));

        assertThat(temp.resolve("A")).doesNotExist();
        assertThat(release.exit()).isEqualTo(1);
        assertThat(release.out()).contains("assets.absent-bundle", "isle.masterbundle");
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
    void aJoinTakesAProgramFromTheHostOnlyWhenItIsAskedFor() throws Exception {
        write(map.resolve("Setup.exe"), "program");
        run("files", map, "--add", "Setup.exe");
        Path copy = temp.resolve("Copy");
        try (RunningHost host = new RunningHost(temp.resolve("host"), map)) {
            Run plain = run("join", host.watch(), "-o", copy, "--once");
            assertThat(copy.resolve("Setup.exe")).doesNotExist();
            assertThat(plain.err()).contains("Not taken from the host", "Setup.exe");

            run("join", host.watch(), "-o", copy, "--once", "--include", "Setup.exe");
            assertThat(copy.resolve("Setup.exe")).hasContent("program");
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

    /** Installs a dedicated server that runs these shell commands. Gives its folder for play-tests. */
    private Path installServer(String commands) throws IOException {
        Path server = temp.resolve("steam/steamapps/common/U3DS");
        Path script = write(server.resolve("ServerHelper.sh"), "#!/bin/sh\n" + commands + "\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();
        return server.resolve("Servers/Turnstone");
    }

    @Test
    void aPlayTestHasAnOwnerFreshPlayersAndNothingPrivate() throws IOException {
        Path home = installServer("true");
        write(home.resolve("Players/76561198000000001_0/Isle/Player/Life.dat"), "old");
        write(home.resolve("Players/76561198000000001_0/PEI/Player/Life.dat"), "other map");

        run("play-test", map, "--no-game", "--owner", "76561198000000001");

        assertThat(home.resolve("Server/Commands.dat")).content().contains("Owner 76561198000000001");
        assertThat(home.resolve("Players/76561198000000001_0/Isle")).doesNotExist();
        assertThat(home.resolve("Players/76561198000000001_0/PEI")).exists();
        assertNothingPrivateIn(home.resolve("Maps/Isle"));
    }

    @Test
    void aPlayTestFetchesTheRequiredModsAndThoseOfPlacedAssets() throws IOException {
        Path home = installServer("true");
        Path mods = temp.resolve("steam/steamapps/workshop/content/304930");
        for (int id : List.of(888, 999)) {
            new TestGame(mods.resolve("" + id))
                    .file("Object.meta", "")
                    .asset("Barn" + id, "Type Large\nGUID " + TestGame.guid(id));
        }
        Catalogue catalogue = new TestGame(temp.resolve("steam/steamapps/common/Unturned"))
                .item(4, "Rifle")
                .load(mods.resolve("888"));
        write(map.resolve("Config.json"), "{\"RequiredWorkshopFileIds\": [777]}");
        StoredMap stored = Levels.load(map);
        Levels.save(stored, Meadow.with(stored.level(), catalogue, TestGame.guid(888), 0, 0));

        run("play-test", map, "--no-game");

        assertThat(home.resolve("WorkshopDownloadConfig.json"))
                .content()
                .isEqualToIgnoringWhitespace("{\"File_IDs\": [777, 888]}");
    }

    @Test
    void aPlayTestWaitsUntilTheServerSaysThatItIsReady() throws IOException {
        installServer("echo 'Loading level: 50%'; sleep 2.5");
        assertThat(run("play-test", map, "--no-game").err()).doesNotContain("The server is ready");

        installServer("echo 'Loading level: 100%'; sleep 1.5");
        assertThat(run("play-test", map, "--no-game").err()).contains("The server is ready");
    }
}
