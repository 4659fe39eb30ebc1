package app.turnstone.operation;

import app.turnstone.base.Refusal;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/**
 * What an operation on a whole map would give, for the user to look at before it is applied.
 *
 * @param level the result; where there are obstacles, the map as it was
 * @param notices what it changes or leaves undone besides what was asked for
 * @param obstacles why it cannot be done
 * @param outside where the things are that would fall outside the grid or the border
 */
public record Proposal(Level level, List<String> notices, List<String> obstacles, List<Vec3> outside) {
    /** The result, or a refusal that names every obstacle. */
    public Level accept() {
        if (!obstacles.isEmpty()) {
            throw new Refusal(String.join(". ", obstacles));
        }
        return level;
    }

    /** One that nothing stands in the way of. */
    public static Proposal of(Level level) {
        return new Proposal(level, List.of(), List.of(), List.of());
    }

    /** With more to say. A notice has no full stop, as it is shown on a line of its own. */
    public Proposal withNotices(List<String> more) {
        return new Proposal(
                level,
                Stream.concat(notices.stream(), more.stream().map(notice -> Strings.CS.removeEnd(notice, ".")))
                        .distinct()
                        .toList(),
                obstacles,
                outside);
    }

    /** Runs an operation. Its refusal, or a result that the format cannot store, becomes an obstacle. */
    public static Proposal of(Level before, Function<Findings, Level> operation) {
        Findings findings = new Findings();
        try {
            Level after = operation.apply(findings);
            after.changedSince(before).stream().filter(after::has).forEach(file -> Formats.encode(after.part(file)));
            if (findings.obstacles.isEmpty()) {
                return new Proposal(after, List.copyOf(findings.notices), List.of(), findings.outside);
            }
        } catch (Refusal e) {
            findings.obstacles.add(Refusal.describe(e));
        }
        return new Proposal(before, List.of(), findings.obstacles, findings.outside);
    }

    /** Collects what an operation has to say. */
    public static final class Findings {
        public final Set<String> notices = Collections.synchronizedSet(new LinkedHashSet<>());
        public final List<String> obstacles = new ArrayList<>();
        public final List<Vec3> outside = new ArrayList<>();
    }
}
