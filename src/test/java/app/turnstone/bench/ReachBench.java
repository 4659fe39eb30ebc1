package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.bake.navigation.NavArea;
import app.turnstone.bake.navigation.NavigationBake;
import app.turnstone.base.Progress;
import app.turnstone.config.Difficulty;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.player.Orders;
import app.turnstone.player.Physics;
import app.turnstone.player.Probe;
import app.turnstone.player.Solids;
import app.turnstone.player.Stance;
import app.turnstone.player.Walker;
import app.turnstone.reach.Reach;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IORunnable;

/** Walking, and finding where players can get to. */
public final class ReachBench {
    private ReachBench() {}

    public static void main(String[] args) throws IOException {
        BakeBench.withModels((models, scratch) -> {
            Level level = Levels.load(RealMaps.folder("Washington")).level();
            Things things = new Things(level, models.catalogue());
            Thing house = things.all(ThingKind.OBJECT)
                    .filter(thing -> thing.label().startsWith("House"))
                    .findFirst()
                    .orElseThrow();
            Walker body = new Walker(
                    new Probe(Solids.of(level, models)), Physics.of(level, false, Difficulty.NORMAL), exits -> 0);
            double ticks = Bench.time(() -> IntStream.range(0, 20_000)
                    .forEach(tick -> (tick % 100 == 0 ? body.place(house.position()) : body)
                            .tick(Orders.forward(0.37 * tick, Stance.STAND))));
            Bench.report("A step of the body in a house / a 60 Hz frame", 0.1, ticks / 20_000, 1000 / 60.0, "ms");
            IORunnable whole =
                    () -> Objects.requireNonNull(Reach.of(level, models, false, Optional.empty(), Progress.NONE));
            Bench.compare(
                    "Reach of Washington / baking all its navigation",
                    2,
                    3,
                    whole,
                    () -> NavArea.all(level)
                            .forEach(area -> new NavigationBake(things, models, area)
                                    .run(level, Optional.empty(), Progress.NONE)));
            Optional<Reach> earlier = Optional.of(Reach.of(level, models, false, Optional.empty(), Progress.NONE));
            Level moved = things.transform(List.of(house.id()), pose -> pose.moved(Vec3.of(2, 0, 2)));
            Bench.compare(
                    "Reach after moving a house / the whole of it",
                    0.05,
                    3,
                    () -> Objects.requireNonNull(Reach.of(moved, models, false, earlier, Progress.NONE)),
                    whole);
        });
    }
}
