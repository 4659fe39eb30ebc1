package app.turnstone.cli;

import app.turnstone.store.find.UserData;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Loads the classes that commands share, for a class archive that Java writes as this ends. It runs the common commands on a map of
 * its own in a temporary folder. With {@code --window} it also loads the window's classes, which needs no display.
 */
public final class Training {
    private static final List<String> COMMANDS = List.of(
            "new A --size tiny --terrain island",
            "info A",
            "hash A",
            "copy A B",
            "config set B Gravity -5",
            "diff A B",
            "diff A B --json",
            "shift B --by 8,0,0",
            "check A",
            "check B --json",
            "rescue A -o C",
            "snapshots B",
            "loot A",
            "render A --satellite --size 64 -o A.png",
            "list",
            "--help");
    private static final Pattern WINDOW = Pattern.compile(
            "(app/turnstone|javafx|com/sun/(javafx|prism|glass|scenario)|atlantafx/base/theme|org/kordamp/ikonli/(javafx|[A-Z])|org/joml/(Vector|Matrix|Quat)).*[.]class");

    private Training() {}

    public static void main(String[] args) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Path scratch = Files.createTempDirectory("turnstone-training");
        try {
            // An install of its own, so that the user's is never read.
            Path item = Files.createDirectories(scratch.resolve("game/Bundles/Items/Rock"));
            Files.writeString(item.resolve("Rock.dat"), "Type Supply\nID 1\n");
            PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
            for (String command : COMMANDS) {
                Stream<String> words = Stream.of(StringUtils.split(command))
                        .map(word -> word.matches("[A-C]([.]png)?")
                                ? scratch.resolve(word).toString()
                                : word);
                Cli.run(
                        Stream.concat(
                                        words,
                                        Stream.of(
                                                "--game",
                                                scratch.resolve("game").toString()))
                                .toArray(String[]::new),
                        () -> new UserData(scratch.resolve("home")),
                        (map, readOnly, installation) -> {},
                        nowhere,
                        nowhere);
            }
            if (List.of(args).contains("--window")) {
                loadWindow();
            }
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
        System.exit(0);
    }

    private static void loadWindow() throws IOException {
        try (ZipFile jar = new ZipFile(System.getProperty("java.class.path"))) {
            for (String entry : jar.stream()
                    .map(ZipEntry::getName)
                    .filter(WINDOW.asMatchPredicate())
                    .toList()) {
                try {
                    Class.forName(
                            FilenameUtils.removeExtension(entry).replace('/', '.'),
                            false,
                            Training.class.getClassLoader());
                } catch (ClassNotFoundException | LinkageError e) {
                    // It extends something that this runtime lacks, so the window does not use it.
                }
            }
        }
    }
}
