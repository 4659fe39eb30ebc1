package app.turnstone.check.rule;

import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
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

    /** Adds a fix that can be made for all the things that it lists, or for some of them. */
    public Problem offerForEach(String label, BiFunction<Level, List<ThingId>, Level> edit) {
        List<ThingId> all = things();
        return with(new Fix(label, false, "", level -> edit.apply(level, all), Optional.of(edit)));
    }

    public Problem offerRemoval(String label) {
        return offerForEach(label, (level, ids) -> new Things(level, Catalogue.EMPTY).remove(ids));
    }

    /** The placed things that it is about. */
    public List<ThingId> things() {
        return place instanceof Place.Placed placed ? placed.ids() : List.of();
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
