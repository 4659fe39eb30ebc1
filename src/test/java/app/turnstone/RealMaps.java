package app.turnstone;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The real maps beside the checkout. Every accessor skips the calling test where they are absent. */
public final class RealMaps {
    private static final Path SHARED = Path.of("..", "shared").toAbsolutePath().normalize();

    private RealMaps() {}

    /** For {@code @MethodSource("app.turnstone.RealMaps#names")}. */
    public static List<String> names() {
        return List.of(
                "A6 Polaris",
                "Alpha Valley",
                "Devons City",
                "Germany",
                "Mozitaur",
                "PEI 2015",
                "Paintball_Arena_0",
                "RogueRP",
                "Washington");
    }

    public static boolean present() {
        return Files.isDirectory(SHARED.resolve("steam"));
    }

    public static Path steam() {
        return shared().resolve("steam");
    }

    public static Path game() {
        return steam().resolve("steamapps/common/Unturned");
    }

    public static Path expected(String file) {
        return shared().resolve("expected").resolve(file);
    }

    /** The map where it lies; never change it. */
    public static Path folder(String name) {
        return name.equals("A6 Polaris")
                ? steam().resolve("steamapps/workshop/content/304930/2898548949")
                        .resolve(name)
                : game().resolve("Maps").resolve(name);
    }

    /** A writable copy of the map, in a folder of its name under {@code parent}. */
    public static Path copy(String name, Path parent) throws IOException {
        Path source = folder(name);
        Path target = parent.resolve(name);
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = target.resolve(source.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.write(copy, Files.readAllBytes(file));
            }
        }
        return target;
    }

    private static Path shared() {
        Assumptions.assumeTrue(present(), "The real maps are not in ../shared");
        return SHARED;
    }
}
