package app.turnstone.check.site;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.HeldThings;
import app.turnstone.model.site.Site;
import app.turnstone.things.Sort;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reports one kind of slip, as one problem for each asset or kind of spawn, so that a map's habits do not flood the list. */
abstract class MisplacementRule extends Rule {
    private final SiteSurvey survey;
    private final Misplacement.Kind kind;
    private final String state;
    private final String effect;

    /** {@code state} completes "2 trees are". */
    MisplacementRule(RuleId id, String title, SiteSurvey survey, Misplacement.Kind kind, String state, String effect) {
        super(id, title, EVERY_FILE);
        this.survey = survey;
        this.kind = kind;
        this.state = state;
        this.effect = effect;
    }

    /** The label of the fix that moves them up or down; none where that does not help. */
    Optional<String> move() {
        return Optional.empty();
    }

    Severity severity(ThingKind things) {
        return Severity.NOTICE;
    }

    @Override
    public final void check(Subject subject, List<Problem> found) {
        if (!subject.knowsGround() || !subject.canRead(LevelFile.OBJECTS, LevelFile.ROADS)) {
            return;
        }
        survey.misplacements(subject, kind).stream()
                .collect(Collectors.groupingBy(
                        misplacement -> List.of(
                                misplacement.body().thing().kind(),
                                misplacement.body().isSolid()
                                        ? misplacement.body().thing().label()
                                        : ""),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .forEach(misplacements -> found.add(describe(survey.site(subject), misplacements)));
    }

    private Problem describe(Site site, List<Misplacement> misplacements) {
        Body first = misplacements.get(0).body();
        Thing thing = first.thing();
        List<ThingId> ids = misplacements.stream()
                .map(misplacement -> misplacement.body().thing().id())
                .toList();
        String what = first.isSolid()
                ? Words.format("%,d × %s %s", ids.size(), thing.label(), ids.size() == 1 ? "is" : "are")
                : thing.asset().isPresent()
                        ? sorts(misplacements)
                        : are(ids.size(), thing.kind().counted(1));
        Problem problem = problem(
                        severity(thing.kind()),
                        thing.kind().files().get(0),
                        what + " " + state + ", " + where(ids.size(), thing.position()),
                        effect)
                .about(first.isSolid() ? thing.asset().orElseThrow().key() : "")
                .at(new Place.Placed(ids));
        Map<ThingId, Map<ThingId, Vec3>> moves = new HashMap<>();
        for (Misplacement each : move().isPresent() ? misplacements : List.<Misplacement>of()) {
            moves.put(
                    each.body().thing().id(),
                    Stream.concat(
                                    Stream.of(each.body().thing()),
                                    site.things().find(HeldThings.of(site, each.body(), id -> true)).stream())
                            .collect(Collectors.toMap(
                                    Thing::id,
                                    held -> held.position().plus(Vec3.of(0, each.rise(), 0)),
                                    (one, same) -> one)));
        }
        return move().map(label -> problem.offerForEach(label, (level, chosen) -> {
                    Map<ThingId, Vec3> places = new HashMap<>();
                    chosen.forEach(id -> moves.getOrDefault(id, Map.of()).forEach(places::putIfAbsent));
                    return new Things(level, Catalogue.EMPTY)
                            .change(
                                    places.keySet(),
                                    each -> each.movedTo(Objects.requireNonNull(places.get(each.id()))));
                }))
                .orElse(problem)
                .offerRemoval("Remove them");
    }

    /** Such as "72 × Snowball, 4 × Pine #1 are". The game files bushes, ore and much else among its trees. */
    private static String sorts(List<Misplacement> misplacements) {
        List<String> sorts = Sort.group(
                        misplacements.stream().map(each -> each.body().thing()))
                .entrySet()
                .stream()
                .sorted(Comparator.comparingInt(sort -> -sort.getValue().size()))
                .map(sort -> Words.format(
                        "%,d × %s", sort.getValue().size(), sort.getKey().label()))
                .toList();
        return Words.some(sorts, 4) + (misplacements.size() == 1 ? " is" : " are");
    }
}
