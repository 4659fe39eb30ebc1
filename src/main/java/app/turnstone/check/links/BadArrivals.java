package app.turnstone.check.links;

import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.check.spawn.SpawnSurroundings;
import app.turnstone.geometry.Box;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.value.Vec3;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.MapNames;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Site;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Teleporter exits, and spawnpoints that players are sent to, where nobody can stay. */
public final class BadArrivals extends Rule {
    private final Function<Subject, Site> sites;

    public BadArrivals(Function<Subject, Site> sites) {
        super(RuleId.TELEPORT_BAD_ARRIVAL, "Teleports that end badly", WITH_OBJECTS);
        this.sites = sites;
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        if (!subject.knowsGround()) {
            return;
        }
        LinkIndex links = subject.links();
        List<MapNames.Named> arrivals = Stream.of(ReferenceKind.EXIT, ReferenceKind.SPAWNPOINT)
                .flatMap(kind -> links.names().of(kind).stream())
                .filter(named -> links.naming(named.kind(), named.value()).stream()
                        .anyMatch(use -> use.entry()
                                .map(entry -> entry.is("Reward.Teleport") || entry.is("Reward.Player_Spawnpoint"))
                                .orElse(true)))
                .toList();
        if (arrivals.isEmpty()) {
            return;
        }
        SpawnSurroundings around = new SpawnSurroundings(subject.level());
        List<Volume> entrances = subject.level()
                .volumes(
                        ItemType.TELEPORTER_ENTRANCE,
                        entrance -> !links.names()
                                .find(ReferenceKind.EXIT, entrance.text("Pair_Id"))
                                .isEmpty());
        // A reward may well send players into an entrance, to be sent on from there.
        report(
                found,
                arrivals,
                named -> named.kind() == ReferenceKind.EXIT
                        && entrances.stream()
                                .anyMatch(entrance -> entrance.contains(place(named))
                                        || entrance.contains(place(named).plus(Vec3.of(0, 1, 0)))),
                "in a teleporter entrance",
                "Whoever arrives is sent on at once, back and forth where two lead to each other");
        report(found, arrivals, named -> around.isLethal(place(named)), "in a kill volume", "Whoever arrives dies");
        report(
                found,
                arrivals,
                named -> around.isBuried(place(named), () -> sites.apply(subject))
                        && (subject.level().config().bool("Use_Underground_Whitelist")
                                || !isNearUnknown(sites.apply(subject), place(named))),
                "under the ground, with no underground whitelist volume",
                "Whoever arrives falls out of the world, or is put back on the surface");
    }

    private void report(
            List<Problem> found,
            List<MapNames.Named> arrivals,
            Predicate<MapNames.Named> wrong,
            String where,
            String effect) {
        List<MapNames.Named> bad = arrivals.stream().filter(wrong).toList();
        if (!bad.isEmpty()) {
            found.add(warning(
                            LevelFile.HIERARCHY,
                            are(bad.size(), "arrival") + " " + where + ": "
                                    + Words.some(
                                            bad.stream()
                                                    .map(named ->
                                                            (named.kind() == ReferenceKind.EXIT ? "exit" : "spawnpoint")
                                                                    + " \"" + named.value() + "\"")
                                                    .distinct()
                                                    .toList(),
                                            4)
                                    + ", " + where(bad.size(), place(bad.get(0))),
                            effect)
                    .about(where)
                    .at(new Place.Placed(bad.stream()
                            .map(named -> named.thing().orElseThrow().id())
                            .toList())));
        }
    }

    /** A large object without a model may be a cellar. */
    private static boolean isNearUnknown(Site site, Vec3 at) {
        return site.within(Box.around(at, Vec3.all(48))).stream().anyMatch(Body::isLargeAndUnknown);
    }

    private static Vec3 place(MapNames.Named named) {
        return named.thing().orElseThrow().position();
    }
}
