package app.turnstone.store.find;

import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is remembered between runs, as JSON values by key. Keys that this release does not know are kept. */
public final class UserSettings {
    public static final String GAME_FOLDER = "gameFolder";
    public static final String MAP_FOLDERS = "mapFolders";

    private static final int VERSION = 1;
    private static final int MAX_BYTES = 16 << 20;

    private final ObjectMapper json = new ObjectMapper().enable(SerializationFeature.INDENT_OUTPUT);
    private final Path file;
    private final ObjectNode values = json.createObjectNode().put("version", VERSION);
    private @Nullable String problem;

    /** An unreadable file gives the defaults, and is set aside, not overwritten, at the next change. */
    public UserSettings(UserData data) {
        file = data.resolve("settings.json");
        try {
            if (Files.exists(file)) {
                if (!(json.readTree(DiskFile.at(file).read(MAX_BYTES).array()) instanceof ObjectNode stored)) {
                    throw new IOException("it holds no settings");
                }
                values.setAll(stored);
            }
        } catch (IOException | RuntimeException e) {
            problem = file
                    + " cannot be read, so the default settings are in use, without the game's folder or your map folders: "
                    + cause(e) + ". Correct the file, or delete it";
        }
    }

    public synchronized Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    /** The stored value, or the fallback where there is none of that type. */
    public synchronized <T> T get(String key, Class<T> type, T fallback) {
        try {
            return values.hasNonNull(key) ? json.treeToValue(values.get(key), type) : fallback;
        } catch (JsonProcessingException e) {
            return fallback;
        }
    }

    public List<String> list(String key) {
        return List.of(get(key, String[].class, new String[0]));
    }

    /** Stores anything that Jackson can write, at once. */
    public synchronized void put(String key, Object value) {
        JsonNode node = json.valueToTree(value);
        if (node.equals(values.replace(key, node))) {
            return;
        }
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            if (problem != null && Files.exists(file)) {
                new Disk().move(file, file.resolveSibling("settings.damaged.json"));
            }
            new Disk().replace(file, Bytes.wrap(json.writeValueAsBytes(values)));
            problem = null;
        } catch (IOException e) {
            problem = "Settings cannot be stored: " + Refusal.describe(e);
        }
    }

    private static String cause(Exception failure) {
        return failure instanceof JsonProcessingException syntax && syntax.getLocation() != null
                ? "it is damaged at line " + syntax.getLocation().getLineNr() + ", column "
                        + Math.max(1, syntax.getLocation().getColumnNr())
                : Refusal.describe(failure).lines().findFirst().orElse("");
    }
}
