package app.turnstone.check;

import app.turnstone.base.Refusal;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A level with fixes applied.
 *
 * @param refused why each fix that did not go through was refused
 * @param left what is still wrong
 */
public record Repairs(Level level, List<Applied> applied, List<String> refused, Report left) {
    /** The rules whose first fix gets a map to load again. */
    private static final Set<RuleId> RESCUING = Set.of(
            RuleId.FILE_LETTER_CASE,
            RuleId.FILE_LFS_POINTER,
            RuleId.FILE_CONFLICT_MARKERS,
            RuleId.FILE_ABORTS_LOAD,
            RuleId.FILE_DAMAGED,
            RuleId.FILE_ZERO_FILLED,
            RuleId.TERRAIN_WRONG_SIZE,
            RuleId.CONFIG_REJECTED,
            RuleId.SPAWN_TABLE_RANGE);

    public record Applied(Problem problem, Fix fix) {
        public String describe() {
            return (problem.file() + ": " + problem.message() + " " + fix.label() + ". " + fix.outcome()).strip();
        }
    }

    /** Checks again after each rule's fixes, since one cure can end other problems or bring them to light. */
    public static Repairs of(Subject subject, Function<Problem, Optional<Fix>> choose) {
        return of(new Checker(), subject, choose);
    }

    /** Looks only for damage and stray bytes, which is far quicker. */
    public static Repairs ofDamage(Subject subject, Function<Problem, Optional<Fix>> choose) {
        Set<RuleId> others = Set.of(RuleId.TERRAIN_UNLISTED_TILES, RuleId.FILE_MISSING, RuleId.FILE_TRAILING_BYTES);
        return of(new Checker(id -> RESCUING.contains(id) || others.contains(id)), subject, choose);
    }

    private static Repairs of(Checker checker, Subject subject, Function<Problem, Optional<Fix>> choose) {
        Level level = subject.level();
        Subject current = subject;
        List<Applied> applied = new ArrayList<>();
        List<String> refused = new ArrayList<>();
        Set<String> tried = new HashSet<>();
        while (true) {
            current = current.withAssetsOf(level);
            Report report = checker.check(current);
            Report open = report.where(problem -> choose.apply(problem).isPresent() && !tried.contains(problem.key()));
            if (open.groups().isEmpty()) {
                return new Repairs(level, applied, refused, report);
            }
            for (Problem problem : open.groups().get(0).problems()) {
                Fix fix = choose.apply(problem).orElseThrow();
                tried.add(problem.key());
                try {
                    level = fix.edit().apply(level);
                    applied.add(new Applied(problem, fix));
                } catch (Refusal e) {
                    refused.add(problem.file() + ": " + fix.label() + " was refused. " + Refusal.describe(e));
                }
            }
        }
    }

    public static boolean isDamage(Problem problem) {
        return RESCUING.contains(problem.id())
                || ((problem.id() == RuleId.TERRAIN_UNLISTED_TILES || problem.id() == RuleId.FILE_MISSING)
                        && problem.severity() == Severity.ERROR);
    }
}
