package app.turnstone.arena;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleSupplier;

/** One round's closing circle, stage by stage in closed form, until its radius is under 1. */
public final class Shrink {
    /** Enough for a factor of 0.999 on the largest circle. */
    private static final int MAX_STAGES = 12_000;

    /** With a factor of 1 or more the circle only wanders, so a few stages show all there is to see. */
    private static final int WANDERING_STAGES = 32;

    /** The wall leaves {@code origin} at {@code start} and reaches {@code target} at {@code end}, which may be never. */
    public record Stage(Circle origin, Circle target, double start, double end) {}

    private final ArenaRules rules;
    private final List<Stage> stages = new ArrayList<>();
    private final double closesAt;

    /** {@code draws} gives numbers from 0 to 1: for each stage a direction, then a distance. */
    public Shrink(ArenaRules rules, Circle start, DoubleSupplier draws) {
        this.rules = rules;
        Circle origin = start;
        double time = rules.firstMove();
        int most = !rules.staged() ? 1 : rules.factor() < 1 ? MAX_STAGES : WANDERING_STAGES;
        do {
            Circle target = rules.compactor() ? rules.target(origin, draws.getAsDouble(), draws.getAsDouble()) : origin;
            double end =
                    rules.compactor() ? time + timeToLose(origin.radius() - target.radius()) : Double.POSITIVE_INFINITY;
            stages.add(new Stage(origin, target, time, end));
            origin = target;
            time = end + rules.pause();
        } while (origin.radius() >= 1 && Double.isFinite(time) && stages.size() < most);
        Stage last = last();
        closesAt = start.radius() < 1
                ? 0
                : origin.radius() < 1 ? last.start + timeToLose(last.origin.radius() - 1) : Double.POSITIVE_INFINITY;
    }

    public List<Stage> stages() {
        return Collections.unmodifiableList(stages);
    }

    /** When the radius falls under 1; infinite where it never does. */
    public double closesAt() {
        return closesAt;
    }

    /** Whether the border cut a target to nothing, so that the circle closed in one sweep. */
    public boolean collapses() {
        return rules.staged() && rules.factor() > 0 && last().target.radius() <= 0 && Double.isFinite(closesAt);
    }

    /** The circle as it closes, or the last target of one that never does. */
    public Circle end() {
        return Double.isFinite(closesAt) ? at(closesAt) : last().target;
    }

    /** The stage under way, or being waited for. Its target is the one that players are shown. */
    public Stage stageAt(double time) {
        int low = 0;
        for (int high = stages.size() - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (time < stages.get(middle).end) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return stages.get(low);
    }

    public Circle at(double time) {
        Stage stage = stageAt(time);
        Circle from = stage.origin;
        Circle to = stage.target;
        if (time < stage.start || !rules.compactor()) {
            return from;
        }
        double radius = Math.max(to.radius(), from.radius() - rules.speed() * (time - stage.start));
        double left =
                from.radius() > to.radius() ? Math.min(1, (radius - to.radius()) / (from.radius() - to.radius())) : 0;
        return new Circle(to.x() + left * (from.x() - to.x()), to.z() + left * (from.z() - to.z()), radius);
    }

    /** The first moment from {@code from} on at which a spot is outside; infinite where it never is. */
    public double reaches(double x, double z, double from) {
        double inside = from;
        if (at(from).excludes(x, z)) {
            return from;
        }
        for (Stage stage : stages) {
            if (stage.end > inside && Double.isFinite(stage.end)) {
                if (at(stage.end).excludes(x, z)) {
                    return crossing(x, z, inside, stage.end);
                }
                inside = stage.end;
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    /** Within a stage the wall passes a spot at most once. */
    private double crossing(double x, double z, double inside, double outside) {
        double before = inside;
        double after = outside;
        for (int i = 0; i < 48; i++) {
            double middle = (before + after) / 2;
            if (at(middle).excludes(x, z)) {
                after = middle;
            } else {
                before = middle;
            }
        }
        return after;
    }

    private double timeToLose(double metres) {
        return metres <= 0 ? 0 : rules.speed() > 0 ? metres / rules.speed() : Double.POSITIVE_INFINITY;
    }

    private Stage last() {
        return stages.get(stages.size() - 1);
    }
}
