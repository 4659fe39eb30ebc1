package app.turnstone.store.host;

import app.turnstone.assets.DatFile;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.MapFinder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the one file that a host reads on each difficulty. Names are matched in any letter case, as on Windows. */
public final class HostFiles {
    private static final Pattern SLOT = Pattern.compile("Singleplayer_\\d+", Pattern.CASE_INSENSITIVE);
    private static final String TEXT = "Config.txt";
    private static final String JSON = "Config.json";
    private static final String COMMANDS = "Commands.dat";

    private HostFiles() {}

    /** The hosts of this computer: each dedicated server's, then singleplayer's. */
    public static List<Path> discover(Installation installation) {
        return Stream.concat(
                        Stream.concat(installation.servers().stream(), installation.game().stream())
                                .flatMap(server -> Installation.subfolders(server.resolve("Servers"))),
                        installation.game().stream()
                                .flatMap(game -> Installation.subfolders(game.resolve("Worlds")))
                                .filter(HostFiles::isSlot))
                .distinct()
                .toList();
    }

    /** Reads a host's folder, or one of its files. {@code singleplayer} is for a folder whose name does not tell. */
    public static Host read(Path given, boolean singleplayer) throws IOException {
        Path path = given.toAbsolutePath().normalize();
        if (!Files.exists(path)) {
            throw new Refusal(
                    given
                            + ": no such file or folder. Name a folder under the server's Servers or the game's Worlds, or its Config.txt");
        }
        Path parent = Objects.requireNonNullElse(path.getParent(), path);
        if (name(path).equalsIgnoreCase(COMMANDS)
                || (name(path).equalsIgnoreCase("Server")
                        && child(path, COMMANDS).isPresent())) {
            return read(parent, singleplayer);
        }
        Path folder = Files.isDirectory(path) ? path : parent;
        if (MapFinder.isMap(folder) && (folder.equals(path) || name(path).equalsIgnoreCase(JSON))) {
            throw new Refusal(
                    given
                            + " belongs to a map, not to a host. Name a folder under the server's Servers or the game's Worlds");
        }
        boolean alone = singleplayer || isSlot(folder);
        Optional<Path> server = child(folder, "Server");
        Optional<Path> commands = server.isPresent() ? child(server.get(), COMMANDS) : Optional.empty();
        Optional<Difficulty> mode =
                commands.isPresent() && !alone ? Optional.of(mode(commands.get())) : Optional.empty();
        Optional<Difficulty> only = Stream.of(Difficulty.values())
                .filter(each -> name(path).equalsIgnoreCase(textOf(each)))
                .findFirst();
        Map<Difficulty, Host.Own> settings = new EnumMap<>(Difficulty.class);
        for (Difficulty difficulty : Difficulty.values()) {
            if (folder.equals(path)) {
                settings.put(difficulty, inFolder(folder, difficulty, alone));
            } else if (only.orElse(difficulty) == difficulty) {
                settings.put(difficulty, HostSettings.read(path, difficulty, alone));
            }
        }
        if (folder.equals(path)
                && server.isEmpty()
                && !alone
                && settings.values().stream().allMatch(Host.Own.NOTHING::equals)) {
            throw new Refusal(given + " is not a host's folder: it has no Config.txt, Config.json or Server folder");
        }
        return new Host(alone, Optional.of(path), only.or(() -> mode), Map.copyOf(settings));
    }

    private static Host.Own inFolder(Path folder, Difficulty difficulty, boolean singleplayer) throws IOException {
        Optional<Path> text = child(folder, TEXT);
        Optional<Path> own = child(folder, textOf(difficulty));
        Optional<Path> json = child(folder, JSON);
        Optional<Path> read = text.filter(file -> !singleplayer)
                .or(() -> own.filter(file -> singleplayer || json.isPresent()))
                .or(() -> json);
        Host.Own found = read.isPresent() ? HostSettings.read(read.get(), difficulty, singleplayer) : Host.Own.NOTHING;
        List<String> remarks = new ArrayList<>(found.remarks());
        Stream.of(text, own)
                .flatMap(Optional::stream)
                .filter(file -> !read.equals(Optional.of(file)))
                .forEach(file -> remarks.add(name(file) + " is not read: "
                        + (singleplayer
                                ? "singleplayer reads only the file of a difficulty"
                                : text.isPresent()
                                        ? TEXT + " comes first"
                                        : "a server reads it only while a Config.json lies beside it")));
        read.map(HostFiles::name)
                .filter(name -> !singleplayer
                        && !List.of(TEXT, JSON, textOf(difficulty)).contains(name))
                .ifPresent(name ->
                        remarks.add(name + " is read on Windows only: a Linux server needs the exact letter case"));
        return new Host.Own(found.file(), found.values(), List.copyOf(remarks));
    }

    /** The last Mode line that names a difficulty. */
    private static Difficulty mode(Path commands) throws IOException {
        return EncodedText.decode(DiskFile.at(commands).read(DatFile.MAX_BYTES))
                .text()
                .lines()
                .flatMap(line -> Stream.of(Difficulty.values())
                        .filter(each -> line.strip().equalsIgnoreCase("Mode " + each.label())))
                .reduce(Difficulty.NORMAL, (earlier, later) -> later);
    }

    private static String textOf(Difficulty difficulty) {
        return "Config_" + difficulty.label() + "Difficulty.txt";
    }

    private static boolean isSlot(Path folder) {
        return SLOT.matcher(name(folder)).matches();
    }

    private static String name(Path path) {
        return Objects.toString(path.getFileName(), "");
    }

    private static Optional<Path> child(Path folder, String name) throws IOException {
        return Listing.children(folder).stream()
                .filter(path -> name(path).equalsIgnoreCase(name))
                .min(Comparator.comparing(path -> !name(path).equals(name)));
    }
}
