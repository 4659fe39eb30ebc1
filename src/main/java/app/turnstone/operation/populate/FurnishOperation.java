package app.turnstone.operation.populate;

import app.turnstone.bake.navigation.NavArea;
import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.example.Examples;
import app.turnstone.generate.furnish.Furnishing;
import app.turnstone.geometry.Box;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Site;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Operation;
import app.turnstone.operation.Proposal;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Furnishes buildings from examples.
 *
 * @param chosen the buildings to furnish even if they are not bare; none for all the bare ones within the area
 * @param seed the next gives each building its next example
 */
public record FurnishOperation(ExampleChoice examples, List<ThingId> chosen, Optional<Box> area, long seed)
        implements Operation {
    /** A proposal, with its figures. */
    public record Outcome(Proposal proposal, Furnishing.Result counts, Set<String> sources) {}

    @Override
    public String title() {
        return "Furnish";
    }

    @Override
    public Proposal apply(MapState map, Progress progress) {
        ModelSource models = map.models().get().waiting(progress);
        return run(Site.of(map.level(), models), models, examples.read(models, progress), progress).proposal;
    }

    public Outcome run(Site site, ModelSource models, Examples taught, Progress progress) {
        Stream<Body> bodies = chosen.isEmpty()
                ? Stream.of(ThingKind.OBJECT, ThingKind.OLD_OBJECT)
                        .flatMap(site.things()::all)
                        .flatMap(thing -> site.body(thing.id()).stream())
                : chosen.stream().flatMap(id -> site.body(id).stream());
        List<Body> buildings = bodies.filter(Furnishing::isBuilding)
                .filter(body -> area.map(
                                box -> box.distanceTo(body.thing().position().toVector()) == 0)
                        .orElse(true))
                .toList();
        Furnishing.Result result =
                new Furnishing(site, models, taught, seed).apply(buildings, !chosen.isEmpty(), progress);
        List<String> notices = new ArrayList<>(List.of(
                buildings.isEmpty()
                        ? "There is no building there"
                        : result.furnished() + result.looted() == 0
                                ? "No building has room for anything that the examples offer"
                                : "Furnished " + Words.count(result.furnished(), "building")
                                        + (result.looted() > 0
                                                ? ", and put loot on the floors of " + result.looted() + " more"
                                                : "")));
        if (result.furnished() + result.looted() > 0 && !taught.sources().isEmpty()) {
            notices.add(ExampleChoice.describe(taught));
        }
        if (result.furnished() > 0 && !NavArea.all(result.level()).isEmpty()) {
            notices.add("Zombies walk round the new furniture once the navigation is baked again");
        }
        if (result.left() > 0) {
            notices.add(Words.count(result.left(), "building")
                    + " got nothing, for lack of a model, an example, or a floor that players get to");
        }
        if (result.zombiesLeftOut() > 0) {
            notices.add("Zombies were put only where there is a navigation area");
        }
        return new Outcome(Proposal.of(result.level()).withNotices(notices), result, taught.sources());
    }
}
