package app.turnstone.check.file;

import app.turnstone.base.Bytes;
import app.turnstone.check.rule.Severity;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.Strings;

/** What a file is to the game. */
final class FileRole {
    private static final Set<LevelFile<?>> ALWAYS_HASHED = Set.of(
            LevelFile.INFO,
            LevelFile.CONFIG,
            LevelFile.HIERARCHY,
            LevelFile.LIGHTING,
            LevelFile.NODES,
            LevelFile.OBJECTS,
            LevelFile.TREES,
            LevelFile.FOLIAGE);

    private FileRole() {}

    /** Whether play depends on it. */
    static boolean matters(Level level, LevelFile<?> file) {
        return switch (file.kind()) {
            case EDITOR_VIEW, EDITOR_SNAPPING, EDITOR_BRUSH, VISIBILITY -> false;
            case LEGACY_IMAGE, LEGACY_BYTES -> level.hasLegacyGround();
            case HEIGHTS, SPLATS, HOLES ->
                level.hierarchy().tiles().stream()
                        .anyMatch(tile -> LevelFile.ofTile(tile.coord()).contains(file));
            case CARRIED ->
                file.equals(LevelFile.FOLIAGE)
                        ? level.hierarchy().usesFoliageBlob()
                        : Strings.CI.startsWithAny(file.path(), "Bundles/", "Environment/")
                                || file.equals(LevelFile.CONVERTED_MARKER);
            default -> true;
        };
    }

    static boolean isHashed(Level level, LevelFile<?> file) {
        return (ALWAYS_HASHED.contains(file) || LevelFile.tileOf(file.path()).isPresent()) && matters(level, file);
    }

    static Severity severity(Level level, LevelFile<?> file) {
        return matters(level, file) ? Severity.ERROR : Severity.WARNING;
    }

    /** The content of a file that could not be parsed. */
    static Optional<Bytes> unread(Part<?> part) {
        return !part.isReadable() && part.exists() && part.kept() instanceof Bytes bytes
                ? Optional.of(bytes)
                : Optional.empty();
    }

    /** One character for each byte, so that any content can be searched and put back together. */
    static String latin(Bytes bytes) {
        return new String(bytes.array(), StandardCharsets.ISO_8859_1);
    }
}
