package app.turnstone.store.find;

import app.turnstone.assets.DatFile;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.Category;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.LevelConfig;
import app.turnstone.format.Formats;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.world.LevelInfo;
import app.turnstone.store.disk.DiskFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What a list of maps shows of one, read from three small files.
 *
 * @param info absent where Level.dat is damaged
 * @param title its name in the user's language
 * @param locked whether the game's editor refuses it to the people who sign in here
 */
public record MapSummary(
        MapLocation location,
        Optional<LevelInfo> info,
        String title,
        String version,
        Set<MenuTab> tabs,
        boolean locked,
        Optional<Path> picture) {
    /** The tabs of the game's map menu. A map can be in several. */
    public enum MenuTab {
        OFFICIAL,
        CURATED,
        WORKSHOP,
        MISC;

        public String label() {
            return StringUtils.capitalize(name().toLowerCase(Locale.ROOT));
        }
    }

    private static final Pattern CURATED_ID = Pattern.compile("\"Workshop_File_Id\"\\s*:\\s*(\\d{1,18})");

    public static List<MapSummary> of(List<MapLocation> maps, Installation installation) {
        String status = installation
                .game()
                .map(game -> Steam.text(game.resolve("Status.json")))
                .orElse("");
        Set<Long> curated = CURATED_ID
                .matcher(StringUtils.substringAfter(status, "Curated_Map_Links"))
                .results()
                .map(id -> Long.parseLong(id.group(1)))
                .collect(Collectors.toSet());
        return maps.parallelStream().map(map -> of(map, installation, curated)).toList();
    }

    private static MapSummary of(MapLocation map, Installation installation, Set<Long> curatedIds) {
        Path folder = map.folder();
        Optional<LevelInfo> info = read(folder, LevelFile.INFO);
        LevelConfig config =
                read(folder, LevelFile.CONFIG).map(ConfigDocument::values).orElse(LevelConfig.DEFAULTS);
        boolean editable = Files.exists(folder.resolve(LevelFile.UNLOCKER.path()))
                || info.filter(it -> installation.users().contains(it.creator()))
                        .isPresent();
        boolean workshop = map.workshopId() != 0;
        boolean curated = workshop
                ? curatedIds.contains(map.workshopId())
                : Set.of("France", "Canyon Arena").contains(map.name());
        Set<MenuTab> tabs = EnumSet.noneOf(MenuTab.class);
        if (config.category() == Category.OFFICIAL) {
            tabs.add(MenuTab.OFFICIAL);
        }
        if (curated && info.filter(it -> it.type() == LevelType.ARENA).isEmpty()) {
            tabs.add(MenuTab.CURATED);
        }
        if (workshop && !curated) {
            tabs.add(MenuTab.WORKSHOP);
        }
        if (config.category() == Category.MISC || (editable && tabs.isEmpty() && !workshop)) {
            tabs.add(MenuTab.MISC);
        }
        Optional<Path> picture = Stream.of("Preview.png", "Level.png", "Map.png", "Chart.png", "Icon.png")
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst();
        return new MapSummary(
                map, info, Words.withoutMarkup(title(map, installation)), config.version(), tabs, !editable, picture);
    }

    /** The first language file that exists decides, as in the game. */
    private static String title(MapLocation map, Installation installation) {
        String language = Locale.getDefault().getDisplayLanguage(Locale.ENGLISH);
        Stream<Path> shared = installation.game().stream()
                .flatMap(game -> Stream.of(map.name(), map.name().replace(' ', '_'))
                        .map(name -> game.resolve("Localization")
                                .resolve(language)
                                .resolve("Maps")
                                .resolve(name + ".dat")));
        Optional<Path> file = Stream.of(
                        Stream.of(map.folder().resolve(language + ".dat")),
                        shared,
                        Stream.of(map.folder().resolve("English.dat")))
                .flatMap(files -> files)
                .filter(Files::isRegularFile)
                .findFirst();
        try {
            return file.isEmpty()
                    ? map.name()
                    : DatFile.read(DiskFile.at(file.get()))
                            .text("Name")
                            .filter(name -> !name.isBlank())
                            .orElse(map.name());
        } catch (IOException | UncheckedIOException | Refusal e) {
            return map.name();
        }
    }

    private static <T> Optional<T> read(Path folder, LevelFile<T> file) {
        try {
            return Optional.of(Formats.decode(file, DiskFile.at(folder.resolve(file.path()))))
                    .filter(Part::isReadable)
                    .map(Part::value);
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
