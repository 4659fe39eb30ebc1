package app.turnstone.operation;

import app.turnstone.assets.DatFile;
import app.turnstone.assets.DatTree;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.config.Difficulty;
import app.turnstone.config.json.Json;
import app.turnstone.kick.KickReport;
import app.turnstone.level.value.LevelType;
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
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.SystemUtils;

/**
 * Runs a map on a dedicated server of this computer. No launch option opens a map in singleplayer, so this is the only
 * way straight into it. The server gets a folder of its own, and no other is touched.
 *
 * @param server the dedicated server's install
 * @param game the game's install, which needs the same copy of the map
 * @param alone whether an arena round starts with one player
 * @param keepWorld whether to go on in the world of the last test, where vehicles and buildings stay as they were
 */
public record PlayTest(
        Path server, Optional<Path> game, Difficulty difficulty, int port, boolean alone, boolean keepWorld) {
    public static final int USUAL_PORT = 27015;
    public static final String NO_SERVER =
            "A play-test needs the dedicated server, which is free, for Windows and Linux. Install \"Unturned Dedicated Server\" (app 1110390) from the Tools of your Steam library, or with SteamCMD";

    private static final String ID = "Turnstone";
    private static final String SCRIPT = SystemUtils.IS_OS_WINDOWS ? "ServerHelper.bat" : "ServerHelper.sh";
    private static final Pattern OUR_COMMANDS = Pattern.compile("(?i)\\s*(Map|Mode|Port|Cheats)(\\s.*)?");

    /** A script that fails does so at once. */
    private static final int SECONDS_TO_FAIL = 2;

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
    public List<String> prepare(StoredMap map, UserData data, Progress progress) throws IOException {
        List<String> notices = new ArrayList<>();
        for (Path copy : copies(map, data)) {
            if (Files.exists(copy)) {
                PathUtils.deleteDirectory(copy);
            }
            MapWriter.copy(map, map.level(), copy, progress);
            write(data.forMap(UserData.PLAY_TESTS, copy), Bytes.utf8(stamp(copy)));
            notices.add("Copied the map to " + copy);
        }
        Path commands = home().resolve("Server/Commands.dat");
        Stream<String> kept = EncodedText.decode(read(commands))
                .text()
                .lines()
                .filter(line -> !OUR_COMMANDS.matcher(line).matches());
        write(
                commands,
                Bytes.utf8(Stream.concat(
                                Stream.of("Map " + map.name(), "Mode " + difficulty.label(), "Port " + port, "Cheats"),
                                kept)
                        .collect(Collectors.joining("\n", "", "\n"))));
        Path settings = home().resolve("Config.txt");
        DatFile before = DatFile.parse(read(settings));
        DatFile after = DatTree.with(
                before,
                List.of("Events", "Arena_Min_Players"),
                alone && map.level().info().type() == LevelType.ARENA ? Json.of("1") : Json.NULL);
        if (!after.bytes().equals(before.bytes())) {
            write(settings, after.bytes());
        }
        Path world = home().resolve("Level").resolve(map.name());
        if (!keepWorld && Files.exists(world)) {
            PathUtils.deleteDirectory(world);
        }
        notices.add(
                game.isPresent()
                        ? "If the game is running, restart it: it reads a map's settings and assets only once"
                        : "The game was not found. It needs the same copy of the map in its Maps folder");
        return notices;
    }

    /** Starts the server, with its input and output as {@code streams} sets them. Refuses if it fails at once. */
    public Process start(UnaryOperator<ProcessBuilder> streams) throws IOException {
        Process process = streams.apply(new ProcessBuilder(
                                server.toAbsolutePath().resolve(SCRIPT).toString(), "+LanServer/" + ID)
                        .directory(server.toFile()))
                .start();
        if (process.onExit()
                        .completeOnTimeout(process, SECONDS_TO_FAIL, TimeUnit.SECONDS)
                        .join()
                        .isAlive()
                || process.exitValue() == 0) {
            return process;
        }
        throw new Refusal("The server's " + SCRIPT + " stopped at once, with code " + process.exitValue() + ". Look in "
                + server.resolve("Logs") + ", or run it by hand");
    }

    /** The script is only the parent of the server itself. */
    public static void stop(Process server) {
        server.descendants().forEach(ProcessHandle::destroy);
        server.destroy();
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
