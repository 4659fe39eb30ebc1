package app.turnstone.operation.populate;

import app.turnstone.base.Progress;
import app.turnstone.example.Examples;
import app.turnstone.generate.town.Town;
import app.turnstone.generate.town.TownPlan;
import app.turnstone.generate.world.Population;
import app.turnstone.geometry.Box;
import app.turnstone.model.ModelSource;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Operation;
import app.turnstone.operation.Proposal;
import app.turnstone.store.find.UserData;
import java.util.List;
import java.util.stream.Stream;

/** Builds places on the empty ground of a map, joins them to its roads, and bakes what that makes stale. One place is the Town tool. */
public record PopulateOperation(ExampleChoice examples, List<TownPlan> plans, long seed, boolean bakes, UserData data)
        implements Operation {
    @Override
    public String title() {
        return plans.size() == 1 ? "Build " + plans.get(0).name() : "Populate";
    }

    @Override
    public Proposal apply(MapState map, Progress progress) {
        ModelSource models = map.models().get().waiting(progress);
        Examples taught = examples.read(models, progress);
        Population.Result built =
                new Population(models, taught, seed, progress.stage(0, 0.3)).onExistingMap(map.level(), plans);
        List<Box> areas = Stream.concat(
                        Finishing.changed(map.level(), built.level()).stream(),
                        built.towns().stream().map(Town::area))
                .toList();
        return Proposal.of(
                        bakes
                                ? Finishing.baked(
                                        map.level(), built.level(), areas, models, data, progress.stage(0.3, 1))
                                : built.level())
                .withNotices(List.of(Finishing.describe(built.towns()), ExampleChoice.describe(taught)))
                .withNotices(Finishing.removals(map.level(), built.level()))
                .withNotices(built.notices());
    }
}
