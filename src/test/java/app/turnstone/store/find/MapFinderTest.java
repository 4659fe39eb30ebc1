package app.turnstone.store.find;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapFinderTest {
    @TempDir
    Path temp;

    @Test
    void findsMapsInEveryLibraryServerAndUserFolder() throws IOException {
        Path library = temp.resolve("Second library");
        write(
                "steam/steamapps/libraryfolders.vdf",
                "\uFEFF\"libraryfolders\"\r\n{\r\n\t\"1\"\r\n\t{\r\n\t\t\"path\"\t\t\""
                        + library.toString().replace("\\", "\\\\")
                        + "\"\r\n\t\t\"apps\" { \"304930\" \"123\" }\r\n\t}\r\n}");
        write("Second library/steamapps/appmanifest_304930.acf", "\"AppState\" { \"installdir\" \"Game\" }");
        write("Second library/steamapps/workshop/content/304930/77/Map.meta", "");
        write("Second library/steamapps/common/Game/Maps/Local/English.dat", "Name Home Town");
        for (String map : List.of(
                "Second library/steamapps/common/Game/Maps/Local",
                "Second library/steamapps/workshop/content/304930/77/Shared",
                "Second library/steamapps/workshop/content/304930/78/No marker",
                "steam/steamapps/common/U3DS/Servers/One/Maps/Hosted",
                "mine/Draft")) {
            Files.write(
                    Files.createDirectories(temp.resolve(map)).resolve("Level.dat"),
                    HexFormat.of().parseHex("0200000000000000000102"));
        }
        Installation installation = Installation.find(Optional.of(temp.resolve("steam")), Optional.empty());

        List<MapSummary> maps =
                MapSummary.of(MapFinder.find(installation, List.of(temp.resolve("mine"))), installation);

        assertThat(maps)
                .extracting(map -> map.title() + " " + map.location().source().key())
                .containsExactly("Home Town local", "Shared workshop", "Hosted server", "Draft user");
        assertThat(maps.get(1).tabs()).containsExactlyInAnyOrder(MapSummary.MenuTab.WORKSHOP, MapSummary.MenuTab.MISC);
        assertThat(maps).allMatch(MapSummary::locked);
    }

    @Test
    void settingsKeepUnknownKeysAndSetADamagedFileAside() throws IOException {
        UserData data = new UserData(temp);
        write("settings.json", "{\"version\": 1, \"later\": [1], \"dark\": \"maybe\"}");
        new UserSettings(data).put("size", 3);
        assertThat(new UserSettings(data).get("later", int[].class, new int[0])).containsExactly(1);
        assertThat(new UserSettings(data).get("dark", Boolean.class, true)).isTrue();

        write("settings.json", "{oops");
        UserSettings damaged = new UserSettings(data);
        assertThat(damaged.problem()).isPresent();
        damaged.put("size", 4);
        assertThat(temp.resolve("settings.damaged.json")).hasContent("{oops");
    }

    @Test
    void theGameIsLocatedFromAnyFolderOfItsSteam() throws IOException {
        write("steam/steamapps/appmanifest_304930.acf", "\"AppState\" { \"installdir\" \"Unturned\" }");
        write("steam/steamapps/common/Unturned/Bundles/Items/Axe.dat", "");
        write("steam/steamapps/common/Unturned/Maps/Isle/Level.dat", "");
        Path game = temp.resolve("steam/steamapps/common/Unturned").toRealPath();

        for (Path chosen :
                List.of(temp.resolve("steam"), temp.resolve("steam/steamapps"), game, game.resolve("Maps"))) {
            assertThat(Installation.gameNear(chosen)).contains(game);
        }
        assertThat(Installation.gameNear(temp)).isEmpty();
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(temp.resolve(path).getParent());
        Files.writeString(temp.resolve(path), text);
    }

    @Test
    void onWindowsTheDataFolderIsFoundWithoutAskingAnotherProgram() throws IOException {
        try (FileSystem windows = Jimfs.newFileSystem(Configuration.windows())) {
            Path home = windows.getPath("C:\\Users\\Иван");

            assertThat(UserData.onWindows("D:\\Данные", home)).hasToString("D:\\Данные\\Turnstone\\data");
            assertThat(UserData.onWindows(null, home)).hasToString("C:\\Users\\Иван\\AppData\\Local\\Turnstone\\data");
        }
    }
}
