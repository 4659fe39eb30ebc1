package app.turnstone.check.file;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import java.util.List;
import java.util.Optional;

/** Git LFS left a note of where the content is, in place of the content. */
public final class LfsPointer extends PerFile<Boolean> {
    public LfsPointer() {
        super(RuleId.FILE_LFS_POINTER, "Git LFS pointers in place of data");
    }

    static boolean isPointer(Part<?> part) {
        Blob content = part.isReadable() && part.file().kind() == LevelFile.Kind.CARRIED
                ? (Blob) part.value()
                : FileRole.unread(part).orElse(Bytes.EMPTY);
        return content.size() > 40
                && content.size() < 256
                && FileRole.latin(content.read(256)).startsWith("version https://git-lfs");
    }

    @Override
    Optional<Boolean> inspect(Part<?> part) {
        return isPointer(part) ? Optional.of(true) : Optional.empty();
    }

    @Override
    void describe(Level level, LevelFile<?> file, Boolean finding, List<Problem> found) {
        String effect = !FileRole.matters(level, file)
                ? "The game cannot use it, but play does not depend on it"
                : file.equals(LevelFile.FOLIAGE)
                        ? "The game aborts loading the map"
                        : "The game reads the pointer's text as data, and the content is lost to it";
        Problem problem = problem(
                FileRole.severity(level, file),
                file,
                file.name() + " is a Git LFS pointer, not the file itself",
                effect + ". Run \"git lfs pull\", or restore the file from a snapshot");
        found.add(
                file.equals(LevelFile.INFO)
                        ? problem.with(InfoGuess.fix(level))
                        : problem.with(new Fix(
                                "Delete the pointer",
                                false,
                                "Kept: nothing. Lost: all of it.",
                                next -> next.without(file))));
    }
}
