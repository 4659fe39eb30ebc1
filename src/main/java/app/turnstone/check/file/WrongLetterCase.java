package app.turnstone.check.file;

import app.turnstone.base.Blob;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.format.Formats;
import app.turnstone.level.LetterCase;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.List;

/** A file that Windows finds and Linux does not. */
public final class WrongLetterCase extends Rule {

    public WrongLetterCase() {
        super(RuleId.FILE_LETTER_CASE, "Names that fail on Linux servers", LevelFile.Kind.CARRIED);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        subject.provenance()
                .misspelt()
                .forEach((proper, name) -> LetterCase.proper(name)
                        .ifPresent(file -> found.add(describe(level, name, file, ". Rename it in the file manager"))));
        LetterCase.misspelt(level)
                .forEach((path, file) -> found.add(describe(level, path, file, "")
                        .cure("Rename it", next -> rename(next, LevelFile.carried(path), file))));
    }

    private Problem describe(Level level, String name, LevelFile<?> proper, String advice) {
        return problem(
                FileRole.severity(level, proper),
                LevelFile.carried(name),
                name + " must be spelt " + proper.path(),
                "A Linux server does not find it, and loads the map without it"
                        + (FileRole.isHashed(level, proper)
                                ? ". It is part of the level hash, so players on Windows are then refused"
                                : "")
                        + advice);
    }

    /** A save replaces a file only if it is the one that was read, so on Windows this is refused and loses nothing. */
    private static Level rename(Level level, LevelFile<Blob> from, LevelFile<?> to) {
        return level.has(from)
                ? level.withPart(Formats.decode(to, level.get(from))).without(from)
                : level;
    }
}
