package app.turnstone.operation.populate;

import app.turnstone.base.Images;
import app.turnstone.base.Progress;
import app.turnstone.example.Examples;
import app.turnstone.generate.town.TownPlan;
import app.turnstone.generate.world.Population;
import app.turnstone.generate.world.SitePlanner;
import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.operation.Proposal;
import app.turnstone.render.export.MapPicture;
import app.turnstone.store.find.UserData;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;

/** Makes a whole map out of bare land: its places, roads, nature and spawns, both bakes and its pictures. */
public record NewWorld(ModelSource models, Examples examples, long seed, UserData data) {
    /** The setting of the land control that leaves room for places. */
    public static final double LAND = 0.8;

    /** With no {@code count}, as many places as the land has use for. */
    public List<TownPlan> plan(Level land, OptionalInt count) {
        return plan(Population.emptied(land), models, examples, count, seed);
    }

    /** The same for any map. */
    public static List<TownPlan> plan(
            Level level, ModelSource models, Examples examples, OptionalInt count, long seed) {
        SitePlanner planner = new SitePlanner(Site.of(level, models));
        return planner.plan(count.orElseGet(planner::usualCount), kind -> kind.isTaughtBy(examples), seed);
    }

    /** The dispensable places are left out if no road gets to them. */
    public Proposal build(Level land, List<TownPlan> plans, Collection<TownPlan> dispensable, Progress progress) {
        Population.Result built =
                new Population(models, examples, seed, progress.stage(0, 0.5)).ofNewMap(land, plans, dispensable);
        Level level = Finishing.baked(land, built.level(), List.of(), models, data, progress.stage(0.5, 0.9));
        Progress drawing = progress.stage(0.9, 1);
        for (MapPicture picture : List.of(MapPicture.CHART, MapPicture.SATELLITE, MapPicture.PREVIEW)) {
            level = level.with(
                    picture.file(),
                    Images.png(picture.render(level, models, Math.min(2048, picture.usualSide(level)), drawing)));
        }
        return Proposal.of(level)
                .withNotices(List.of(Finishing.describe(built.towns()), ExampleChoice.describe(examples)))
                .withNotices(built.notices());
    }
}
