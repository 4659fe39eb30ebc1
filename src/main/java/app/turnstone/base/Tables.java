package app.turnstone.base;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** Reads the tab-separated tables that ship inside the application. */
public final class Tables {
    private Tables() {}

    /** The rows of {@code resources/tables/<name>}, without its header. */
    public static List<List<String>> rows(String name) {
        try {
            return IOUtils.resourceToString("/tables/" + name, StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .map(line -> List.of(line.split("\t", -1)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
