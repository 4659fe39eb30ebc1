package app.turnstone.operation.populate;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.example.Examples;
import app.turnstone.generate.furnish.Furnishing;
import app.turnstone.generate.town.LotReroll;
import app.turnstone.geometry.Box;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Site;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Operation;
import app.turnstone.operation.Proposal;
import app.turnstone.patch.group.Groups;
import app.turnstone.patch.group.ThingGroup;
import app.turnstone.store.find.UserData;
import app.turnstone.things.ThingId;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts other buildings in the place of those in an area, or of the chosen ones. What is locked stays. */
public record RerollOperation(
        ExampleChoice examples, List<ThingId> chosen, Box area, Set<ThingId> locked, long seed, UserData data)
        implements Operation {
    @Override
    public String title() {
        return "Roll the lots again";
    }

    @Override
    public Proposal apply(MapState map, Progress progress) {
        ModelSource models = map.models().get().waiting(progress);
        Site site = Site.of(map.level(), models);
        Examples taught = examples.read(models, progress);
        List<Body> buildings = Stream.concat(
                        chosen.stream().flatMap(id -> site.body(id).stream()),
                        site.within(area).stream()
                                .sorted(Comparator.comparingInt(
                                        body -> body.thing().id().row())))
                .filter(Furnishing::isBuilding)
                .distinct()
                .toList();
        Set<ThingId> kept = Stream.concat(
                        locked.stream(),
                        Groups.of(map.level()).stream()
                                .filter(ThingGroup::locked)
                                .flatMap(group -> group.members().stream()))
                .collect(Collectors.toSet());
        LotReroll.Result result = LotReroll.apply(site, models, taught, buildings, kept, seed);
        if (result.areas().isEmpty()) {
            throw new Refusal(
                    buildings.isEmpty()
                            ? "There is no building there"
                            : "No other building fits there, or all are locked");
        }
        return Proposal.of(Finishing.baked(map.level(), result.level(), result.areas(), models, data, progress))
                .withNotices(List.of(
                        "Replaced " + result.areas().size() + " of " + Words.count(buildings.size(), "building"),
                        ExampleChoice.describe(taught)))
                .withNotices(Finishing.removals(map.level(), result.level()));
    }
}
