package app.turnstone.store.find;

import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import app.turnstone.store.disk.DiskFile;
import com.sun.jna.platform.win32.Advapi32Util;
import com.sun.jna.platform.win32.WinReg;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Finds Steam's libraries, and reads the little that we need from its text files. */
final class Steam {
    private static final Pattern PAIR = Pattern.compile("\"([^\"\\r\\n]*+)\"[ \\t]++\"([^\"\\r\\n]*+)\"");
    private static final Pattern USER = Pattern.compile("\"(7656\\d{13})\"");

    private static final Pattern ACCOUNT =
            Pattern.compile("\"(7656\\d{13})\"\\s*+\\{((?:[^\"{}]++|\"(?:[^\"\\\\]++|\\\\.)*+\")*+)}");

    private Steam() {}

    /** The places where Steam usually is on this system, whether or not they exist. */
    static List<Path> usualRoots() {
        Path home = SystemUtils.getUserHome().toPath();
        if (SystemUtils.IS_OS_WINDOWS) {
            String programs = Objects.requireNonNullElse(System.getenv("ProgramFiles(x86)"), "C:\\Program Files (x86)");
            return Stream.concat(registeredRoot().stream(), Stream.of(Path.of(programs, "Steam")))
                    .toList();
        }
        return Stream.of(
                        ".steam/steam",
                        ".local/share/Steam",
                        ".var/app/com.valvesoftware.Steam/.local/share/Steam",
                        "snap/steam/common/.local/share/Steam",
                        "Library/Application Support/Steam")
                .map(home::resolve)
                .toList();
    }

    /** The root itself and the libraries that it lists. */
    static Stream<Path> libraries(Path root) {
        Stream<Path> listed = PAIR.matcher(text(root.resolve("steamapps/libraryfolders.vdf")))
                .results()
                .filter(pair -> pair.group(1).equals("path")
                        || (StringUtils.isNumeric(pair.group(1)) && !StringUtils.isNumeric(pair.group(2))))
                .flatMap(pair -> resolve(root, pair.group(2).replace("\\\\", "\\")));
        return Stream.concat(Stream.of(root), listed);
    }

    /** The folder of an app in a library, by its manifest or else by its usual name. */
    static Stream<Path> app(Path library, int id, String usualName) {
        String name = PAIR.matcher(text(library.resolve("steamapps/appmanifest_" + id + ".acf")))
                .results()
                .filter(pair -> pair.group(1).equalsIgnoreCase("installdir"))
                .map(pair -> pair.group(2))
                .findFirst()
                .orElse(usualName);
        return resolve(library.resolve("steamapps/common"), name).filter(Files::isDirectory);
    }

    /** The Steam ids that have signed in here. */
    static Stream<Long> users(Path root) {
        return USER.matcher(text(root.resolve("config/loginusers.vdf")))
                .results()
                .map(id -> Long.parseLong(id.group(1)));
    }

    /** The account that is marked as the last used, or else the one that signed in last. */
    static Stream<SteamUser> lastUser(Path root) {
        return ACCOUNT
                .matcher(text(root.resolve("config/loginusers.vdf")))
                .results()
                .max(Comparator.comparing((MatchResult account) ->
                                value(account, "MostRecent").equals("1"))
                        .thenComparingLong(account -> NumberUtils.toLong(value(account, "Timestamp"))))
                .map(account -> new SteamUser(Long.parseLong(account.group(1)), value(account, "PersonaName")))
                .stream();
    }

    private static String value(MatchResult account, String key) {
        return PAIR.matcher(account.group(2))
                .results()
                .filter(pair -> pair.group(1).equalsIgnoreCase(key))
                .map(pair -> pair.group(2))
                .findFirst()
                .orElse("");
    }

    /** Empty where the file is missing or unreadable: discovery does what it can with the rest. */
    static String text(Path file) {
        try {
            return EncodedText.decode(DiskFile.at(file).read(8 << 20)).text();
        } catch (IOException | UncheckedIOException | Refusal e) {
            return "";
        }
    }

    private static Stream<Path> resolve(Path base, String name) {
        try {
            return Stream.of(base.resolve(name));
        } catch (InvalidPathException e) {
            return Stream.empty();
        }
    }

    private static Optional<Path> registeredRoot() {
        try {
            return Optional.of(Path.of(Advapi32Util.registryGetStringValue(
                    WinReg.HKEY_CURRENT_USER, "Software\\Valve\\Steam", "SteamPath")));
        } catch (RuntimeException | LinkageError e) {
            // Steam is not installed, or the native library cannot be loaded. The usual place is tried all the same.
            return Optional.empty();
        }
    }
}
