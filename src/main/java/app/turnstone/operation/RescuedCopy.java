package app.turnstone.operation;

import app.turnstone.arena.Limits;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.check.Repairs;
import app.turnstone.check.Report;
import app.turnstone.check.rule.Provenance;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.store.MapWriter;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A copy of a damaged map with whatever it takes to make it load, losses included. The map itself is never written. */
public record RescuedCopy(StoredMap source, Repairs repairs) {
    public static RescuedCopy of(StoredMap source, Level level) {
        return new RescuedCopy(source, repair(level));
    }

    public static Repairs repair(Level level) {
        return Repairs.ofDamage(
                new Subject(level, Catalogue.EMPTY, Limits.USUAL_PLAYERS, Provenance.NONE),
                problem -> Repairs.isDamage(problem)
                        ? problem.fixes().stream().findFirst()
                        : problem.id() == RuleId.FILE_TRAILING_BYTES ? problem.sureFix() : Optional.empty());
    }

    /** What it does and cannot do, a line for each. */
    public List<String> account() {
        List<String> lines = new ArrayList<>(
                repairs.applied().stream().map(Repairs.Applied::describe).toList());
        lines.addAll(repairs.refused());
        damageLeft()
                .problems()
                .forEach(problem -> lines.add("Not rescued: " + problem.file() + ": " + problem.message()));
        return lines.isEmpty() ? List.of("Nothing is damaged.") : lines;
    }

    /** Whether the copy is free of damage that would stop the game. */
    public boolean succeeds() {
        return damageLeft().count(Severity.ERROR) == 0;
    }

    public Path write(Path target, Progress progress) throws IOException {
        MapWriter.copy(source, repairs.level(), target, progress);
        return target;
    }

    private Report damageLeft() {
        return repairs.left().where(Repairs::isDamage);
    }
}
