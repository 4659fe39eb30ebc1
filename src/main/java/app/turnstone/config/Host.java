package app.turnstone.config;

import app.turnstone.config.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Who runs the game, with the gameplay settings that it has set itself. Nothing else of its files is kept, so its login
 * token cannot get out.
 *
 * @param path the folder or file that was read; empty for a host that sets nothing
 * @param mode the difficulty that it plays, where its files say
 */
public record Host(
        boolean singleplayer, Optional<Path> path, Optional<Difficulty> mode, Map<Difficulty, Own> settings) {
    public static final Host SERVER = new Host(false, Optional.empty(), Optional.empty(), Map.of());
    public static final Host SINGLEPLAYER = new Host(true, Optional.empty(), Optional.empty(), Map.of());

    /**
     * What a host sets on one difficulty.
     *
     * @param file the name of the one file that is read, if any is
     * @param remarks what in it does not do what it seems to, as sentences
     */
    public record Own(Optional<String> file, Map<String, Json> values, List<String> remarks) {
        public static final Own NOTHING = new Own(Optional.empty(), Map.of(), List.of());
    }

    public Own on(Difficulty difficulty) {
        return settings.getOrDefault(difficulty, Own.NOTHING);
    }

    /** Such as "Server" or "Server PvP". */
    public String label() {
        return path.map(Path::getFileName)
                .map(name -> singleplayer ? name.toString() : "Server " + name)
                .orElse(singleplayer ? "Singleplayer" : "Server");
    }
}
