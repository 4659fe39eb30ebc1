package app.turnstone.check.rule;

import app.turnstone.level.Level;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pcollections.TreePVector;

/**
 * One finding.
 *
 * @param id its rule's
 * @param effect what the game will do about it
 * @param subject tells it from the rule's other findings, and stays the same while the map is edited
 * @param fixes the best first
 */
public record Problem(
        RuleId id,
        Severity severity,
        String file,
        String message,
        String effect,
        String subject,
        Place place,
        List<Fix> fixes) {
    public Problem about(Object next) {
        return new Problem(id, severity, file, message, effect, next.toString(), place, fixes);
    }

    public Problem at(Place next) {
        return new Problem(id, severity, file, message, effect, subject, next, fixes);
    }

    public Problem with(Fix fix) {
        return new Problem(
                id,
                severity,
                file,
                message,
                effect,
                subject,
                place,
                TreePVector.from(fixes).plus(fix));
    }

    /** Adds a fix that the user has to choose. */
    public Problem offer(String label, UnaryOperator<Level> edit) {
        return with(new Fix(label, false, "", edit));
    }

    /** Adds a fix that is beyond doubt. */
    public Problem cure(String label, UnaryOperator<Level> edit) {
        return with(new Fix(label, true, "", edit));
    }

    public Optional<Fix> sureFix() {
        return fixes.stream().filter(Fix::sure).findFirst();
    }

    /** What it is acknowledged under. */
    public String key() {
        return id.key() + " " + file + " " + subject;
    }
}
