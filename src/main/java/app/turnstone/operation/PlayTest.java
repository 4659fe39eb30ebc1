package app.turnstone.operation;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.DatFile;
import app.turnstone.assets.DatTree;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.config.json.Json;
import app.turnstone.kick.KickReport;
import app.turnstone.level.value.LevelType;
import app.turnstone.store.LeftOut;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.MapWriter;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.find.MapFinder;
import app.turnstone.store.find.UserData;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.SystemUtils;

/**
 * Runs a map on a dedicated server of this computer. No launch option opens a map in singleplayer, so this is the only
 * way straight into it. The server gets a folder of its own, and no other is touched.
 *
 * @param server the dedicated server's install
 * @param game the game's install, which needs the same copy of the map
 * @param alone whether an arena round starts with one player
 * @param keepWorld whether to go on in the world of the last test, where vehicles, buildings and players stay as they were
 * @param owner the Steam id of whoever may use cheats
 */
public record PlayTest(
        Path server,
        Optional<Path> game,
        Difficulty difficulty,
        int port,
        boolean alone,
        boolean keepWorld,
        OptionalLong owner) {
    public static final int USUAL_PORT = 27015;
    public static final String NO_SERVER =
            "A play-test needs the dedicated server, which is free, for Windows and Linux. Install \"Unturned Dedicated Server\" (app 1110390) from the Tools of your Steam library, or with SteamCMD";

    private static final String ID = "Turnstone";
    private static final String SCRIPT = SystemUtils.IS_OS_WINDOWS ? "ServerHelper.bat" : "ServerHelper.sh";
    private static final Pattern OUR_COMMANDS = Pattern.compile("(?i)\\s*(Map|Mode|Port|Cheats)(\\s.*)?");

    private static final Pattern OWNER = Pattern.compile("(?i)\\s*Owner\\s.*");

    public PlayTest {
        if (!Files.isRegularFile(server.resolve(SCRIPT))) {
            throw new Refusal(server + " has no " + SCRIPT + ". " + NO_SERVER);
        }
        if (port < 1 || port > 65_534) {
            throw new Refusal("A port is from 1 to 65534");
        }
    }

    /** Reaches the game, running or not, through Steam. */
    public URI address() {
        return URI.create("steam://connect/127.0.0.1:" + port);
    }

    /** The server's own folder for play-tests. */
    public Path home() {
        return server.resolve("Servers").resolve(ID);
    }

    /** The folders that need a copy of the map. Refuses where another map of its name would be loaded in its place. */
    public List<Path> copies(StoredMap map, UserData data) throws IOException {
        List<Path> copies = new ArrayList<>(List.of(home().resolve("Maps").resolve(map.name())));
        Path first = server.resolve("Maps").resolve(map.name());
        if (Files.exists(first) && !isSameMap(first, map)) {
            throw new Refusal(
                    "The server would load its own " + first + " in place of this map. Give one of them another name");
        }
        Optional<Path> client = game.map(folder -> folder.resolve("Maps").resolve(map.name()));
        if (client.isPresent() && (!Files.exists(client.get()) || isOurs(client.get(), data))) {
            copies.add(client.get());
        } else if (client.isPresent() && !isSameMap(client.get(), map)) {
            throw new Refusal(
                    "The game has another " + client.get()
                            + ", or a copy that has been edited since, so you would be kicked. Move it away, or give this map another name");
        }
        List<Path> needed = new ArrayList<>();
        for (Path copy : copies) {
            if (Files.exists(copy) && !Files.isSameFile(copy, map.folder()) && !isOurs(copy, data)) {
                throw new Refusal(
                        copy + " has been changed since it was copied there, and is never overwritten. Move it away");
            } else if (!Files.exists(copy) || !Files.isSameFile(copy, map.folder())) {
                needed.add(copy);
            }
        }
        return needed;
    }

    /** Copies the saved map and writes the server's commands. Gives what the user should know. */
    public List<String> prepare(StoredMap map, Catalogue catalogue, UserData data, Progress progress)
            throws IOException {
        LeftOut leftOut = LeftOut.of(map, map.level()).requireLevelFiles(map.name(), "play-tested");
        List<String> notices = new ArrayList<>(leftOut.notices());
        for (Path copy : copies(map, data)) {
            if (Files.exists(copy)) {
                PathUtils.deleteDirectory(copy);
            }
            MapWriter.copy(map, leftOut.removeFrom(map.level()), copy, progress);
            write(data.forMap(UserData.PLAY_TESTS, copy), Bytes.utf8(stamp(copy)));
            notices.add("Copied the map to " + copy);
        }
        notices.addAll(writeCommands(map.name()));
        notices.addAll(writeDownloads(WorkshopDownloads.neededBy(map.level(), catalogue)));
        Path settings = home().resolve("Config.txt");
        DatFile before = DatFile.parse(read(settings));
        DatFile after = DatTree.with(
                before,
                List.of("Events", "Arena_Min_Players"),
                alone && map.level().info().type() == LevelType.ARENA ? Json.of("1") : Json.NULL);
        if (!after.bytes().equals(before.bytes())) {
            write(settings, after.bytes());
        }
        if (!keepWorld) {
            deleteSaves(map.name());
        }
        notices.add(
                game.isPresent()
                        ? "If the game is running, restart it: it reads a map's settings and assets only once"
                        : "The game was not found. It needs the same copy of the map in its Maps folder");
        return notices;
    }

    /** Starts the server, which takes its commands from {@code input} and gives each line that it prints to {@code console}. */
    public TestServer start(ProcessBuilder.Redirect input, Consumer<String> console) throws IOException {
        return new TestServer(
                new ProcessBuilder(server.toAbsolutePath().resolve(SCRIPT).toString(), "+LanServer/" + ID)
                        .directory(server.toFile())
                        .redirectInput(input),
                server.resolve("Logs").resolve("Server_" + ID + ".log"),
                console);
    }

    /** Cheats are for admins, and only an owner is one from the start. */
    private List<String> writeCommands(String mapName) throws IOException {
        Path file = home().resolve("Server/Commands.dat");
        List<String> lines =
                new ArrayList<>(List.of("Map " + mapName, "Mode " + difficulty.label(), "Port " + port, "Cheats"));
        owner.ifPresent(id -> lines.add("Owner " + id));
        EncodedText.decode(read(file))
                .text()
                .lines()
                .filter(line -> !OUR_COMMANDS.matcher(line).matches())
                .filter(line -> owner.isEmpty() || !OWNER.matcher(line).matches())
                .forEach(lines::add);
        write(file, Bytes.utf8(String.join("\n", lines) + "\n"));
        return lines.stream().anyMatch(OWNER.asMatchPredicate())
                ? List.of()
                : List.of(
                        "Cheats will not work, since nobody has signed in to Steam here. Give your Steam id as the owner");
    }

    private List<String> writeDownloads(List<Long> ids) throws IOException {
        Path file = home().resolve(WorkshopDownloads.FILE);
        if (!ids.isEmpty() || Files.exists(file)) {
            write(file, WorkshopDownloads.listing(ids, read(file), file));
        }
        return ids.isEmpty()
                ? List.of()
                : List.of("The server fetches " + Words.count(ids.size(), "Workshop item") + ": " + Words.some(ids, 8));
    }

    /** The world, and each character's place and belongings in it. */
    private void deleteSaves(String mapName) throws IOException {
        List<Path> folders = new ArrayList<>(Listing.children(home().resolve("Players")));
        folders.add(home().resolve("Level"));
        for (Path folder : folders) {
            if (Files.exists(folder.resolve(mapName))) {
                PathUtils.deleteDirectory(folder.resolve(mapName));
            }
        }
    }

    private static boolean isSameMap(Path folder, StoredMap map) throws IOException {
        return Files.isSameFile(folder, map.folder())
                || (MapFinder.isMap(folder) && KickReport.wouldAdmit(LevelLoader.load(folder, Progress.NONE), map));
    }

    /** Whether a play-test wrote this folder, and nothing in it has changed since. */
    private static boolean isOurs(Path copy, UserData data) throws IOException {
        return !Files.isSymbolicLink(copy)
                && !Files.exists(copy.resolve(".git"))
                && read(data.forMap(UserData.PLAY_TESTS, copy)).equals(Bytes.utf8(stamp(copy)));
    }

    private static String stamp(Path folder) throws IOException {
        return "turnstone-play-test 1\n"
                + Digest.of(Bytes.utf8(Listing.of(folder).entrySet().stream()
                        .map(file -> file.getKey() + " " + file.getValue().size() + " "
                                + file.getValue().modified())
                        .collect(Collectors.joining("\n"))))
                + "\n";
    }

    private static Bytes read(Path file) throws IOException {
        return Files.exists(file) ? DiskFile.at(file).read(DatFile.MAX_BYTES) : Bytes.EMPTY;
    }

    private static void write(Path file, Bytes content) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        new Disk().replace(file, content);
    }
}
