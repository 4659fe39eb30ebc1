package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.TestGame;
import app.turnstone.config.Difficulty;
import app.turnstone.config.json.Json;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.host.HostFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ShippingTest {
    private static final String GUN = "GUID " + TestGame.guid(1) + "\nType Gun\nID 50000\n";

    @TempDir
    Path temp;

    private Path map;

    @BeforeEach
    void writeMap() throws IOException {
        Files.createDirectory(temp.resolve("steam"));
        map = Levels.write(Levels.blank(LevelSize.TINY, LevelType.ARENA), temp.resolve("Isle"))
                .folder();
    }

    private Run run(Object... args) {
        return Run.of(temp.resolve("home"), ArrayUtils.addAll(args, "--steam", temp.resolve("steam")));
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    @Test
    void aWorkshopReleaseHasTheUploadersShapeItsCreatorAndNoUnlocker() throws IOException {
        write(
                temp.resolve("steam/config/loginusers.vdf"),
                "\"users\"\n{\n\"76561198000000001\"\n{\n\"AccountName\" \"secret\"\n\"PersonaName\" \"Old}\"\n\"Timestamp\" \"5\"\n}\n\"76561198000000002\"\n{\n\"personaname\" \"Иван\"\n\"timestamp\" \"9\"\n}\n}");
        write(map.resolve(".unlocker"), "");
        Files.write(map.resolve("Preview.png"), new byte[1_000_001]);
        Path out = temp.resolve("Upload");

        assertThat(run("release", map, "-o", out, "--workshop", "--dry-run").err())
                .contains("1,000,001 bytes", "--creator me makes it Иван", "--no-unlocker")
                .doesNotContain("secret");
        assertThat(run(
                                "release",
                                map,
                                "-o",
                                out,
                                "--workshop",
                                "--dry-run",
                                "--preview",
                                write(temp.resolve("page.png"), "<html>"))
                        .err())
                .contains("page.png cannot be used");
        assertThat(run("release", map, "-o", out, "--workshop", "--creator", "me", "--no-unlocker")
                        .exit())
                .isZero();

        assertThat(Listing.children(out)).containsExactlyInAnyOrder(out.resolve("Map.meta"), out.resolve("Isle"));
        assertThat(out.resolve("Map.meta")).hasBinaryContent(new byte[1]);
        assertThat(run("check", out).err()).contains("is not a map", "It holds " + out.resolve("Isle"));
        assertThat(out.resolve("Isle/.unlocker")).doesNotExist();
        assertThat(map.resolve(".unlocker")).exists();
        assertThat(Levels.load(out.resolve("Isle")).level().info().creator()).isEqualTo(76561198000000002L);
        assertThat(run("hash", map, "--against", out.resolve("Isle")).exit()).isZero();
    }

    @Test
    void aVersionThatWasRaisedByHandIsNotRaisedAgainAndALowerOneIsNamed() {
        assertThat(run("release", map, "-o", temp.resolve("A"), "--as", "2.0.0.0")
                        .err())
                .doesNotContain("No snapshot");
        run("config", "set", map, "Version", "2.1.0.0");

        assertThat(run("release", map, "-o", temp.resolve("B")).out()).contains("version 2.1.0.0");
        assertThat(run("release", map, "-o", temp.resolve("C"), "--as", "1.9.0.0")
                        .err())
                .contains("1.9.0.0 is lower than 2.1.0.0");
        assertThat(run("release", map, "-o", temp.resolve("D")).out()).contains("version 2.1.0.1");
    }

    @Test
    void aKickReportComparesOnlyTheAssetsThatAServerChecks() throws IOException {
        write(map.resolve("Bundles/MasterBundle.dat"), "Asset_Bundle_Name mine.masterbundle\nAsset_Prefix Assets/Mine");
        write(map.resolve("Bundles/mine.masterbundle"), "UnityFS");
        write(map.resolve("Bundles/Gun/Gun.dat"), GUN);
        write(map.resolve("Bundles/Loot/Loot.dat"), "Type Spawn\nID 50000");
        Path server = temp.resolve("Server");
        run("copy", map, server);
        write(server.resolve("Bundles/Loot/Loot.dat"), "Type Spawn\nID 50000\nTables 0");
        write(server.resolve("Bundles/Gun/English.dat"), "Name Other");
        write(server.resolve("Bundles/mine.masterbundle"), "UnityFS, built again");
        Supplier<Run> compare = () -> run("hash", map, "--against", server);
        assertThat(compare.get().exit()).isZero();

        write(server.resolve("Bundles/Gun/Gun.dat"), GUN.replace("\n", "\r\n"));
        assertThat(compare.get().exit()).isEqualTo(1);
        assertThat(compare.get().out()).contains("level hashes are the same", "Bundles/Gun/Gun.dat", "Only line ends");
        write(server.resolve("Bundles/Gun/Gun.dat"), GUN + "Bypass_Hash_Verification");
        assertThat(compare.get().exit()).isZero();
        Files.delete(server.resolve("Bundles/Gun/Gun.dat"));
        assertThat(compare.get().out()).contains("The asset is missing from");
        write(server.resolve("Bundles/Guns/Gun/Gun.dat"), GUN);
        write(server.resolve("Bundles/mine.masterbundle.hash"), "x".repeat(61));
        assertThat(compare.get().out()).contains("another folder", "has the hash file");
        write(map.resolve("Bundles/mine.masterbundle.hash"), "x".repeat(61));
        assertThat(compare.get().out()).contains("is stale");
        assertThat(run(
                                "hash",
                                map,
                                "--against",
                                write(temp.resolve("a.log"), run("hash", map).out()))
                        .out())
                .contains("does not rule out a kick");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPlayTestCopiesTheMapWritesTheCommandsAndStartsTheServer() throws IOException {
        assertThat(run("play-test", map).err()).contains("Unturned Dedicated Server", "1110390");
        Path game = Files.createDirectories(temp.resolve("steam/steamapps/common/Unturned"));
        Path server = temp.resolve("steam/steamapps/common/U3DS");
        Path script = write(server.resolve("ServerHelper.sh"), "#!/bin/sh\necho \"$@\" > started\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();
        Path home = server.resolve("Servers/Turnstone");
        write(home.resolve("Server/Commands.dat"), "map PEI\r\nMaxPlayers 4\r\n");
        write(home.resolve("Level/Isle/Vehicles.dat"), "old");

        assertThat(run("play-test", map, "--no-game", "--difficulty", "hard").exit())
                .isZero();

        assertThat(server.resolve("started")).hasContent("+LanServer/Turnstone");
        assertThat(home.resolve("Server/Commands.dat"))
                .hasContent("Map Isle\nMode Hard\nPort 27015\nCheats\nMaxPlayers 4");
        assertThat(HostFiles.read(home, false).on(Difficulty.HARD).values())
                .isEqualTo(Map.of("Events.Arena_Min_Players", Json.of(1)));
        assertThat(home.resolve("Level/Isle")).doesNotExist();
        assertThat(run("play-test", map, "--dry-run").out()).contains("steam://connect/127.0.0.1:27015");

        run("config", "set", map, "Tips", 3);
        run("play-test", map, "--no-game");
        assertThat(List.of(Levels.digests(home.resolve("Maps/Isle")), Levels.digests(game.resolve("Maps/Isle"))))
                .containsOnly(Levels.digests(map));

        write(game.resolve("Maps/Isle/Config.json"), "{\"Tips\": 9}");
        assertThat(run("play-test", map, "--no-game").err()).contains("edited since");
        assertThat(game.resolve("Maps/Isle/Config.json")).content().contains("9");
        write(script, "#!/bin/sh\nexit 3\n");
        assertThat(run("play-test", game.resolve("Maps/Isle"), "--no-game").err())
                .contains("with code 3");
    }
}
