package app.turnstone.check.file;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** A merge was committed with both sides still in the file. */
public final class ConflictMarkers extends PerFile<Bytes> {
    private static final Pattern START = Pattern.compile("(?dm)^<<<<<<< ");
    private static final int MAX_TEXT = 1 << 20;

    public ConflictMarkers() {
        super(RuleId.FILE_CONFLICT_MARKERS, "Merge-conflict markers in place of data");
    }

    /** The file's content, if it has markers. The game's readers of text skip them without a word, and so do ours. */
    static Optional<Bytes> conflicted(Part<?> part) {
        LevelFile<?> file = part.file();
        boolean text = part.exists()
                && (file.equals(LevelFile.HIERARCHY)
                        || (file.kind() == LevelFile.Kind.CARRIED
                                && FilenameUtils.isExtension(file.name(), "dat", "asset")
                                && ((Blob) part.value()).size() < MAX_TEXT));
        return FileRole.unread(part)
                .or(() -> text && part.isReadable()
                        ? Optional.of(Formats.encode(part).read(Formats.MAX_BYTES))
                        : Optional.empty())
                .filter(bytes -> {
                    String content = FileRole.latin(bytes);
                    return content.contains("\n>>>>>>> ")
                            && START.matcher(content).find();
                });
    }

    @Override
    Optional<Bytes> inspect(Part<?> part) {
        return conflicted(part);
    }

    @Override
    void describe(Level level, LevelFile<?> file, Bytes bytes, List<Problem> found) {
        String effect = file.equals(LevelFile.CONFIG)
                ? "The game discards the whole file, and uses the default of every setting"
                : FileRole.matters(level, file)
                        ? "The game reads the markers and both sides as data"
                        : "The game reads the markers as data, but play does not depend on this file";
        Problem problem = problem(
                        FileRole.severity(level, file),
                        file,
                        file.name() + " holds the markers of an unresolved merge",
                        effect)
                .at(new Place.Offset(FileRole.latin(bytes).indexOf("<<<<<<< ")));
        for (boolean first : List.of(true, false)) {
            problem = problem.with(new Fix(
                    "Keep the " + (first ? "first" : "second") + " side",
                    false,
                    "Lost: the other side of each conflict.",
                    next -> next.withPart(Formats.decode(file, side(bytes, first, file)))));
        }
        found.add(problem);
    }

    private static Bytes side(Bytes bytes, boolean first, LevelFile<?> file) {
        StringBuilder kept = new StringBuilder();
        boolean inside = false;
        boolean keeping = true;
        boolean endsInConflict = false;
        for (String line : FileRole.latin(bytes).split("(?<=\n)", -1)) {
            if (line.startsWith("<<<<<<< ")
                    || (inside && Strings.CS.startsWithAny(line, "|||||||", "=======", ">>>>>>> "))) {
                inside = line.charAt(0) != '>';
                keeping = !inside || line.charAt(0) == (first ? '<' : '=');
                endsInConflict = true;
            } else if (keeping && !line.isEmpty()) {
                kept.append(line);
                endsInConflict = inside;
            }
        }
        // Git ends the last line of a side, even where the file had no line end.
        boolean added = endsInConflict && Formats.isVersioned(file);
        return Bytes.wrap(
                (added ? StringUtils.chomp(kept.toString()) : kept.toString()).getBytes(StandardCharsets.ISO_8859_1));
    }
}
