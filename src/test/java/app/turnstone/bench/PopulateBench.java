package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.bake.navigation.NavArea;
import app.turnstone.bake.navigation.NavigationBake;
import app.turnstone.base.Progress;
import app.turnstone.example.ExampleLibrary;
import app.turnstone.example.Examples;
import app.turnstone.generate.land.LandPlan;
import app.turnstone.generate.land.Landform;
import app.turnstone.generate.land.NewLand;
import app.turnstone.generate.land.Sketch;
import app.turnstone.generate.town.TownPlan;
import app.turnstone.generate.world.Population;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.operation.populate.ExampleChoice;
import app.turnstone.operation.populate.FurnishOperation;
import app.turnstone.operation.populate.NewWorld;
import app.turnstone.store.LevelTemplate;
import app.turnstone.store.find.Installation;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.commons.io.function.IORunnable;

/** Making whole maps, and furnishing. */
public final class PopulateBench {
    private PopulateBench() {}

    public static void main(String[] args) throws IOException {
        BakeBench.withModels((models, scratch) -> {
            ExampleChoice choice = new ExampleChoice(
                    new ExampleLibrary(),
                    Installation.find(Optional.of(RealMaps.steam()), Optional.empty()),
                    models.catalogue(),
                    List.of(),
                    false);
            Level medium = made(LevelSize.MEDIUM, choice, models);
            Things things = new Things(medium, models.catalogue());
            IORunnable making = () -> made(LevelSize.MEDIUM, choice, models);
            Bench.compare("Make a Medium map / bake its foliage and navigation", 1, 1, making, () -> {
                BakeBench.baked(medium, models);
                NavArea.all(medium)
                        .forEach(area ->
                                new NavigationBake(things, models, area).run(medium, Optional.empty(), Progress.NONE));
            });
            Bench.report(
                    "Make a Large map / a Medium one",
                    5,
                    Bench.time(() -> made(LevelSize.LARGE, choice, models)),
                    Bench.time(making),
                    "ms");

            Site site = Site.of(Levels.load(RealMaps.folder("Devons City")).level(), models);
            double[] times = new double[41];
            List<Thing> houses = site.things()
                    .all(ThingKind.OBJECT)
                    .filter(thing -> thing.label().startsWith("House"))
                    .toList();
            for (int i = -times.length; i < times.length; i++) {
                FurnishOperation one = new FurnishOperation(
                        choice,
                        List.of(houses.get(Math.floorMod(i, houses.size())).id()),
                        Optional.empty(),
                        1);
                times[Math.max(0, i)] =
                        Bench.time(() -> one.run(site, models, choice.read(models, Progress.NONE), Progress.NONE));
            }
            Bench.report("Furnish a house / a 60 Hz frame", 3, Bench.median(times), 1000 / 60.0, "ms");
        });
    }

    private static Level made(LevelSize size, ExampleChoice choice, ModelSource models) throws IOException {
        Level land = NewLand.of(
                LevelTemplate.create(size, LevelType.SURVIVAL, Optional.empty()),
                new LandPlan(Landform.ISLAND, 21, NewWorld.LAND, LandPlan.USUAL, LandPlan.USUAL, Sketch.NONE),
                Progress.NONE);
        Examples examples = choice.read(models, Progress.NONE);
        List<TownPlan> plans = NewWorld.plan(land, models, examples, OptionalInt.empty(), 21);
        return new Population(models, examples, 21, Progress.NONE)
                .ofNewMap(land, plans, plans)
                .level();
    }
}
