package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.generate.land.LandPlan;
import app.turnstone.generate.land.LandStage;
import app.turnstone.generate.land.Landform;
import app.turnstone.generate.land.NewLand;
import app.turnstone.generate.roads.RoadBuilder;
import app.turnstone.generate.roads.RoadEnd;
import app.turnstone.generate.roads.RoadStyle;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.render.export.MapPicture;
import app.turnstone.store.StoredMap;
import app.turnstone.store.find.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IORunnable;

/** Making land, its preview and a road, each against drawing a satellite picture with models. */
public final class LandBench {
    private LandBench() {}

    public static void main(String[] args) throws IOException {
        StoredMap washington = Levels.load(RealMaps.folder("Washington"));
        Catalogue catalogue = Installation.around(washington.folder()).catalogue(Progress.NONE);
        Path cache = Files.createTempDirectory("turnstone-bench");
        try (ModelLibrary library = ModelLibrary.in(cache)) {
            ModelSource models = ModelSource.of(library, catalogue, Progress.NONE);
            Level blank = Levels.blank(LevelSize.MEDIUM, LevelType.SURVIVAL);
            LandPlan plan = LandPlan.of(Landform.COAST, 1);
            Function<Level, Level> make = level -> NewLand.finished(level, plan, true, () -> catalogue, Progress.NONE);
            Level land = make.apply(blank);
            IORunnable picture = () -> MapPicture.SATELLITE.render(land, models, 2048, Progress.NONE);
            Bench.compare(
                    "A Medium coast, painted and planted / its satellite picture with models",
                    3,
                    3,
                    () -> Objects.requireNonNull(make.apply(blank)),
                    picture);
            Level large = Levels.blank(LevelSize.LARGE, LevelType.SURVIVAL);
            Bench.compare(
                    "A Large coast / a Medium one",
                    5,
                    3,
                    () -> Objects.requireNonNull(make.apply(large)),
                    () -> Objects.requireNonNull(make.apply(blank)));
            Bench.compare(
                    "The preview / that picture",
                    0.2,
                    5,
                    () -> LandStage.preview(blank, plan, Optional.empty(), 380, Progress.NONE),
                    picture);
            Site site = Site.of(land, models);
            Bench.compare(
                    "Route and build a road between places 1 km apart / that picture",
                    0.25,
                    5,
                    () -> new RoadBuilder(site, models, RoadStyle.USUAL)
                            .route(
                                    RoadEnd.of(new Vec3(-700, 0, 500)),
                                    RoadEnd.of(new Vec3(-100, 0, -300)),
                                    Progress.NONE),
                    picture);
        } finally {
            PathUtils.deleteDirectory(cache);
        }
    }
}
