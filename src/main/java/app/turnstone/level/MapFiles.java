package app.turnstone.level;

import app.turnstone.config.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * The one list of what belongs to a map: what the game reads, the team's file, and a readme, licence or credits. Nothing
 * else leaves the map's folder or comes into it from others, unless the owner has added it by name.
 */
public final class MapFiles {
    /** The names by which Steam, and so the game, knows its languages. */
    public static final List<String> LANGUAGES = List.of(
            "English",
            "Arabic",
            "Brazilian",
            "Bulgarian",
            "Czech",
            "Danish",
            "Dutch",
            "Finnish",
            "French",
            "German",
            "Greek",
            "Hungarian",
            "Indonesian",
            "Italian",
            "Japanese",
            "Koreana",
            "Latam",
            "Norwegian",
            "Polish",
            "Portuguese",
            "Romanian",
            "Russian",
            "Schinese",
            "Spanish",
            "Swedish",
            "Tchinese",
            "Thai",
            "Turkish",
            "Ukrainian",
            "Vietnamese");

    private static final String NUMBER = "-?\\d{1,9}";
    private static final String TILE = "Tile_" + NUMBER + "_" + NUMBER;
    /** A name that starts with a dot is a tool's, wherever it lies. */
    private static final String NAME = "[^/.][^/]*";

    private static final String IN_BUNDLES = "Bundles/((?!__MACOSX/)" + NAME + "/)*";

    /** Besides the files that {@link LevelFile} names. */
    private static final Pattern LEVEL_DATA = anyOf(
            "Environment/Navigation_\\d{1,3}\\.dat",
            "(Environment|Terrain)/" + NAME + "\\.unity3d",
            "Terrain/(Details|Materials|Resources)\\.dat",
            "Foliage/" + TILE + "\\.foliage",
            "(Objects/Objects|Spawns/Items|Spawns/Animals)_\\d\\d?_\\d\\d?\\.dat",
            IN_BUNDLES + NAME + "\\.(dat|asset|unity3d|(masterbundle|assetbundle|bundle|content)(\\.hash)?)");

    private static final Pattern TEXTS_AND_PICTURES = anyOf(
            "(" + String.join("|", LANGUAGES) + ")\\.dat",
            "(Icon|Preview|Level|Map|Chart)\\.png",
            "Charts\\.unity3d",
            "Screenshots/" + NAME + "\\.(png|jpg)",
            "Editor/(Height|Materials)\\.dat",
            "(" + IN_BUNDLES + ")?(read ?me|licen[cs]es?|copying|credits)(\\.(txt|md))?");

    /** Also a master bundle without an extension, and its hash file. */
    private static final Pattern DOCUMENT = anyOf(
            "(" + NAME + "/)*" + NAME + "\\.(txt|md|pdf|csv|dat|png|jpe?g|gif|webp)", IN_BUNDLES + "[^/.]+(\\.hash)?");

    private MapFiles() {}

    /** Whether a path is on the list, in any letter case. */
    public static boolean isListed(String path) {
        return LevelFile.knownAs(path).isPresent()
                || path.equalsIgnoreCase(LevelFile.TEAM.path())
                || LEVEL_DATA.matcher(path).matches()
                || TEXTS_AND_PICTURES.matcher(path).matches();
    }

    /** Whether an edit can have been worked out from this file. */
    public static boolean affectsEdits(String path) {
        return !LevelFile.isEditorState(path)
                && (LevelFile.knownAs(path).isPresent()
                        || LEVEL_DATA.matcher(path).matches());
    }

    /** Whether it is a text or picture that no program runs. A guest takes these where the host has added them. */
    public static boolean isDocument(String path) {
        return DOCUMENT.matcher(path).matches();
    }

    /** The paths that the owner has added by name, in the team's file. */
    public static Set<String> added(Level level) {
        return TeamFile.section(level, TeamSection.FILES).members().entrySet().stream()
                .filter(entry -> entry.getValue().text().equalsIgnoreCase("true"))
                .map(entry -> normalised(entry.getKey()))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Adds a file by name, or takes that back. */
    public static Level withAdded(Level level, String path, boolean added) {
        Map<String, Json> entries =
                new LinkedHashMap<>(TeamFile.section(level, TeamSection.FILES).members());
        entries.keySet().removeIf(key -> normalised(key).equals(normalised(path)));
        if (added) {
            entries.put(normalised(path), Json.of(true));
        }
        return TeamFile.withSection(level, TeamSection.FILES, Json.object(entries));
    }

    /** A path within the map as people type it, with either kind of slash. */
    public static String normalised(String typed) {
        return Strings.CS.removeStart(StringUtils.stripEnd(typed.strip().replace('\\', '/'), "/"), "./");
    }

    private static Pattern anyOf(String... patterns) {
        return Pattern.compile(String.join("|", patterns), Pattern.CASE_INSENSITIVE);
    }
}
