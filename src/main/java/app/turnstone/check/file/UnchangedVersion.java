package app.turnstone.check.file;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Provenance;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.MapVersion;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Players with an older copy would be kicked, with nothing to tell them that it is older. */
public final class UnchangedVersion extends Rule {

    public UnchangedVersion() {
        super(RuleId.RELEASE_VERSION_UNCHANGED, "Hashed content changed, Version did not", EVERY_FILE);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        Provenance past = subject.provenance();
        String version = level.config().version();
        if (past.released().isEmpty()
                || past.saved()
                        .filter(saved -> saved.config().version().equals(version))
                        .isEmpty()
                || !subject.canRead(LevelFile.CONFIG)) {
            return;
        }
        Set<LevelFile<?>> changed =
                new LinkedHashSet<>(level.changedSince(past.saved().get()));
        past.changed().forEach(path -> changed.add(LevelFile.of(path)));
        List<String> hashed = changed.stream()
                .filter(file -> FileRole.isHashed(level, file))
                .map(LevelFile::name)
                .toList();
        if (!hashed.isEmpty()) {

            found.add(warning(
                            LevelFile.CONFIG,
                            Words.some(hashed, 3) + " changed since the release of "
                                    + past.released().get().when() + ", and Version is still " + version,
                            "A server kicks everyone who has the earlier copy for a \"modified map\". With a new Version it tells them that theirs is out of date")
                    .at(new Place.Setting("Version"))
                    .offer("Bump the version", configure(config -> config.set("Version", MapVersion.bump(version)))));
        }
    }
}
