package app.turnstone.check.site;

import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.model.site.Bodies;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Site;
import app.turnstone.things.Changes;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One checker's solid world, with the things in it that are badly placed. After an edit it looks again only near what changed. */
public final class SiteSurvey {

    private static final int MOST_CHANGES = 2000;

    /** So many things are worth a finder of their own, on another thread. */
    private static final int BATCH = 500;

    private record State(Subject subject, Bodies bodies, Site site) {}

    private final Map<ThingId, Misplacement> misplacements = new ConcurrentHashMap<>();
    private @Nullable State state;
    private boolean judged;
    private final Set<ThingId> stale = new HashSet<>();

    public Site site(Subject subject) {
        State old = state;
        Level level = subject.level();
        boolean sameModels = old != null
                && old.subject.models().hasSameAnswers(subject.models())
                && old.subject.arrivals() == subject.arrivals();
        if (old != null && sameModels && old.subject.level() == level) {
            return old.site;
        }
        state = null;
        Things things = new Things(level, subject.catalogue());
        Optional<Changes> changes = old != null && sameModels
                ? Changes.between(old.subject.level(), level, MOST_CHANGES)
                : Optional.empty();
        State next;
        if (old != null && changes.isPresent()) {
            Level before = old.subject.level();
            boolean sameLand = before.ground() == level.ground()
                    && !before.differs(
                            level,
                            LevelFile.ROADS,
                            LevelFile.ROAD_MATERIALS,
                            LevelFile.LIGHTING,
                            LevelFile.HIERARCHY,
                            LevelFile.CONFIG,
                            LevelFile.INFO);
            judged &= sameLand;
            for (Body body : old.bodies.update(things, changes.get())) {
                stale.add(body.thing().id());
                old.bodies.visit(
                        body.box().grown(2 + MisplacementFinder.reach(body, level.ground())),
                        near -> stale.add(near.thing().id()));
            }
            next = new State(
                    subject,
                    old.bodies,
                    new Site(things, old.bodies, sameLand ? old.site.roads() : Site.roadsOf(things)));
        } else {
            Bodies bodies = new Bodies(things, subject.models());
            judged = false;
            next = new State(subject, bodies, new Site(things, bodies, Site.roadsOf(things)));
        }
        state = next;
        return next.site;
    }

    private void judge(Site site, List<ThingId> ids) {
        MisplacementFinder finder = new MisplacementFinder(site);
        for (ThingId id : ids) {
            site.body(id)
                    .flatMap(finder::of)
                    .ifPresentOrElse(found -> misplacements.put(id, found), () -> misplacements.remove(id));
        }
    }

    /** In the order of their files. */
    List<Misplacement> misplacements(Subject subject, Misplacement.Kind kind) {
        Site site = site(subject);
        if (!judged) {
            misplacements.clear();
            site.things().all().forEach(thing -> stale.add(thing.id()));
        }
        if (!stale.isEmpty()) {
            List<ThingId> ids = List.copyOf(stale);
            IntStream.rangeClosed(0, (ids.size() - 1) / BATCH)
                    .parallel()
                    .forEach(batch ->
                            judge(site, ids.subList(batch * BATCH, Math.min(ids.size(), (batch + 1) * BATCH))));
            stale.clear();
        }
        judged = true;
        return misplacements.values().stream()
                .filter(misplacement -> misplacement.kind() == kind)
                .sorted(Comparator.comparing((Misplacement misplacement) ->
                                misplacement.body().thing().kind())
                        .thenComparingInt(
                                misplacement -> misplacement.body().thing().id().row()))
                .toList();
    }
}
