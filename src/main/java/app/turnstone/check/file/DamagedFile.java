package app.turnstone.check.file;

import app.turnstone.base.Bytes;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.format.Formats;
import app.turnstone.format.Salvage;
import app.turnstone.level.Damage;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.store.LevelTemplate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** A file that was cut short, or has a wrong count. */
public final class DamagedFile extends PerFile<Optional<Fix>> {
    public DamagedFile() {
        super(RuleId.FILE_DAMAGED, "Damaged files");
    }

    /** Whether it is damaged in a way that no other rule explains better. */
    static boolean isUnexplained(Part<?> part) {
        return !part.isReadable()
                && !LfsPointer.isPointer(part)
                && ConflictMarkers.conflicted(part).isEmpty();
    }

    @SuppressWarnings("unchecked")
    static <T> Optional<Fix> salvage(LevelFile<T> file, Bytes bytes) {
        T usual = file.equals(LevelFile.LIGHTING) ? (T) LevelTemplate.lighting() : file.empty();
        return Salvage.of(file, bytes, usual)
                .map(result -> new Fix(
                        "Salvage the file",
                        result.lost().isEmpty(),
                        result.describe(),
                        level -> level.withPart(Part.present(file, result.value()))));
    }

    @Override
    Optional<Optional<Fix>> inspect(Part<?> part) {
        Damage damage = part.damage();
        return damage == null || damage.abortsLoad() || part.file().equals(LevelFile.CONFIG) || !isUnexplained(part)
                ? Optional.empty()
                : Optional.of(FileRole.unread(part).flatMap(bytes -> salvage(part.file(), bytes)));
    }

    @Override
    void describe(Level level, LevelFile<?> file, Optional<Fix> salvage, List<Problem> found) {
        Damage damage = Objects.requireNonNull(level.part(file).damage());
        String effect = !FileRole.matters(level, file)
                ? "The game reads nonsense from it, but play does not depend on this file"
                : FileRole.unread(level.part(file))
                                .filter(bytes -> !bytes.isAllZeros())
                                .isEmpty()
                        ? "The game loads the map without what the file held. Restore it from a snapshot or another copy, if there is one"
                        : Formats.isVersioned(file)
                                ? "The game reads on and gets nonsense, which can hang the load; a save in its editor makes the loss permanent"
                                : "The game loads without what is missing; a save in its editor makes the loss permanent";
        Problem problem = problem(
                        FileRole.severity(level, file),
                        file,
                        FilenameUtils.getName(damage.file()) + " is damaged at byte " + damage.offset() + ": "
                                + damage.cause(),
                        effect)
                .at(new Place.Offset(damage.offset()));
        found.add(
                file.equals(LevelFile.INFO) && salvage.isPresent()
                        ? problem.with(InfoGuess.fix(level))
                        : salvage.map(problem::with).orElse(problem));
    }
}
