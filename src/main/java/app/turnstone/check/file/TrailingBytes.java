package app.turnstone.check.file;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.world.Trees;
import java.util.List;
import java.util.Optional;

/** A file goes on after its last record, as it does when a count is too low. */
public final class TrailingBytes extends PerFile<Optional<Fix>> {
    public TrailingBytes() {
        super(RuleId.FILE_TRAILING_BYTES, "Bytes that the game never reads");
    }

    @Override
    Optional<Optional<Fix>> inspect(Part<?> part) {
        return part.isReadable()
                        && part.kept().size() > 0
                        && Formats.isVersioned(part.file())
                        && !(part.value() instanceof Trees trees && trees.version() < 4)
                ? Optional.of(hiddenRecords(part))
                : Optional.empty();
    }

    private static <T> Optional<Fix> hiddenRecords(Part<T> part) {
        return DamagedFile.salvage(part.file(), Formats.encode(part).read(Formats.MAX_BYTES))
                .filter(Fix::sure);
    }

    @Override
    void describe(Level level, LevelFile<?> file, Optional<Fix> salvage, List<Problem> found) {
        String message =
                file.name() + " has " + Words.count(level.part(file).kept().size(), "byte") + " after its last record";
        found.add(salvage.map(fix -> error(
                                file,
                                message + ", because a count is too low",
                                "The game leaves those records out, and a save in its editor erases them")
                        .with(fix))
                .orElseGet(() -> notice(file, message, "The game ignores them, and a save in its editor drops them")
                        .offer("Drop them", next -> trimmed(next, file))));
    }

    private static <T> Level trimmed(Level level, LevelFile<T> file) {
        return level.withPart(Part.present(file, level.require(file)));
    }
}
