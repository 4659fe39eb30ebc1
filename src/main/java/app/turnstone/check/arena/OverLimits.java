package app.turnstone.check.arena;

import app.turnstone.arena.LimitKey;
import app.turnstone.arena.Limits;
import app.turnstone.arena.Mishap;
import app.turnstone.arena.RoundBreak;
import app.turnstone.arena.StartCircle;
import app.turnstone.arena.Survey;
import app.turnstone.arena.Verdict;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.level.LevelFile;
import app.turnstone.model.site.Floors;
import app.turnstone.model.site.Site;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Rounds that end badly: an error beyond the team's limits, and a notice where it has set none. */
public final class OverLimits extends Rule {
    /** What has no other rule. */
    private static final Set<String> UNJUDGED = Set.of(Mishap.OUT_OF_BOUNDS.key(), Mishap.IN_KILL_VOLUME.key());

    private final Function<Subject, Site> sites;

    public OverLimits(Function<Subject, Site> sites) {
        super(
                RuleId.ARENA_LIMITS,
                "Rounds that end badly",
                WITH_OBJECTS,
                LevelFile.Kind.NODES,
                LevelFile.Kind.PLAYERS,
                LevelFile.Kind.LIGHTING);
        this.sites = sites;
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        if (!ArenaRule.hasRounds(subject)) {
            return;
        }
        Limits limits = Limits.of(subject.level());
        Map<Difficulty, Survey> surveys = Survey.on(
                subject.level(),
                subject.catalogue(),
                new Floors(() -> sites.apply(subject)),
                Host.SERVER,
                limits.difficulties(),
                Survey.Request.usual(subject.players(), limits));
        List<StartCircle> circles = surveys.values().iterator().next().arena().circles();
        for (Verdict.Finding finding : Verdict.of(surveys, Optional.empty()).findings()) {
            Optional<StartCircle> start =
                    finding.circle().stream().mapToObj(circles::get).findFirst();
            boolean overLimit = finding.grade() == Verdict.Grade.FAILED
                    && (LimitKey.find(finding.id()).isPresent()
                            || LimitKey.find("max_" + finding.id()).isPresent()
                            || finding.id().equals(RoundBreak.Cause.TOO_FEW_TEAMS.key()));
            if (overLimit || (finding.grade() == Verdict.Grade.OPEN && UNJUDGED.contains(finding.id()))) {
                found.add(problem(
                                overLimit ? Severity.ERROR : Severity.NOTICE,
                                start.<LevelFile<?>>map(ArenaRule::fileOf).orElse(LevelFile.CONFIG),
                                finding.message(),
                                (overLimit
                                                ? "The map does not meet the team's limits"
                                                : "Players cannot stand in the last circle. Set a limit in the Arena tab to accept or to forbid that")
                                        + finding.round().stream()
                                                .mapToObj(round -> ". Round " + round + " of seed 1 shows it")
                                                .collect(Collectors.joining()))
                        .about(finding.on() + " " + finding.id() + " "
                                + finding.circle().orElse(-1))
                        .at(start.map(ArenaRule::placeOf).orElse(Place.WHOLE_FILE)));
            }
        }
    }
}
