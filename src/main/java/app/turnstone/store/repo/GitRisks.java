package app.turnstone.store.repo;

import app.turnstone.base.Blob;
import app.turnstone.base.EncodedText;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jgit.attributes.Attributes;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.treewalk.FileTreeIterator;

/**
 * What a repository's rules would do to a map.
 *
 * @param converted the hashed text files whose line ends Git may convert, as it does by default on Windows
 * @param merged the text files into which Git may write conflict markers
 * @param ignored the files that the map needs and that Git leaves out
 */
public record GitRisks(List<String> converted, List<String> merged, List<String> ignored) {
    public static final GitRisks NONE = new GitRisks(List.of(), List.of(), List.of());

    private static final LevelFile<Blob> ATTRIBUTES = LevelFile.carried(".gitattributes");
    private static final LevelFile<Blob> IGNORES = LevelFile.carried(".gitignore");
    private static final List<String> ATTRIBUTE_LINES = List.of(
            "# Level files stay byte for byte, and Git never merges them by lines.", "* -text -merge", "*.md !merge");
    private static final List<String> IGNORE_LINES = List.of(
            "# Where each person left the game's editor, and a save that is under way.",
            "/Editor/",
            "/.turnstone-save/");
    private static final Pattern NEEDED = Pattern.compile(
            "(Bundles|Environment|Landscape|Level|Spawns|Terrain)/.*\\.(dat|asset|unity3d|masterbundle|png|heightmap|splatmap|bin|txt)|[^/]+\\.(dat|hierarchy|blob)|Config\\.json");
    private static final int MAX_BYTES = 1 << 20;

    /** Only reads. A map outside any repository, or wholly ignored by one, runs no risk. */
    public static GitRisks of(StoredMap map) throws IOException {
        Optional<MapRepository> found = MapRepository.of(map.folder());
        if (found.isEmpty()) {
            return NONE;
        }
        List<String> needed = map.files().keySet().stream()
                .filter(path -> NEEDED.matcher(path).matches() && !path.equals(LevelFile.VISIBILITY.path()))
                .toList();
        GitRisks risks = new GitRisks(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        try (MapRepository repository = found.get()) {
            repository.walkFolder(needed, (path, walk) -> {
                Attributes attributes = walk.getAttributes();
                boolean text = path.equals(LevelFile.CONFIG.path()) || path.equals(LevelFile.HIERARCHY.path());
                if (walk.getTree(0, DirCacheIterator.class) == null
                        && walk.getTree(1, FileTreeIterator.class).isEntryIgnored()) {
                    risks.ignored.add(path);
                } else if (!attributes.isUnset("text")
                        && (text
                                || (attributes.isSet("text")
                                        && LevelFile.of(path).kind() != LevelFile.Kind.CARRIED))) {
                    risks.converted.add(path);
                }
                if (text && !attributes.isUnset("merge") && !"binary".equals(attributes.getValue("merge"))) {
                    risks.merged.add(path);
                }
            });
        }
        return risks.ignored.size() == needed.size() ? NONE : risks;
    }

    /** The level with a .gitattributes and a .gitignore that end these risks. What those files had stays. */
    public Level ended(Level level) {
        Stream<String> kept = ignored.stream()
                .flatMap(path -> IntStream.rangeClosed(1, path.length())
                        .filter(end -> end == path.length() || path.charAt(end - 1) == '/')
                        .mapToObj(end -> "!/" + path.substring(0, end).replaceAll("[\\[\\]*?\\\\ ]", "\\\\$0")))
                .distinct();
        boolean overruled = !converted.isEmpty() || !merged.isEmpty();
        return withLines(
                withLines(level, ATTRIBUTES, ATTRIBUTE_LINES, overruled),
                IGNORES,
                Stream.concat(IGNORE_LINES.stream(), kept).toList(),
                false);
    }

    /** The last line that matches a file wins, so {@code last} adds them again unless they already end the file. */
    private static Level withLines(Level level, LevelFile<Blob> file, List<String> lines, boolean last) {
        EncodedText old = EncodedText.decode(level.get(file).read(MAX_BYTES));
        // Git reads only UTF-8, so a file that PowerShell wrote in UTF-16 has had no effect.
        EncodedText text = old.charset().equals(StandardCharsets.UTF_8) ? old : EncodedText.utf8(old.text());
        // Nor does a carriage return alone end a line for it.
        List<String> present = Stream.of(StringUtils.split(text.text(), '\n'))
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        List<String> missing = last && Collections.lastIndexOfSubList(present, lines) + lines.size() != present.size()
                ? lines
                : lines.stream().filter(line -> !present.contains(line)).toList();
        String end = text.text().contains("\r\n") ? "\r\n" : "\n";
        String added = missing.isEmpty()
                ? ""
                : (text.text().isEmpty() || text.text().endsWith("\n") ? "" : end) + String.join(end, missing) + end;
        return added.isEmpty() && text == old
                ? level
                : level.with(file, text.withText(text.text() + added).bytes());
    }
}
