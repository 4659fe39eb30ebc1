package app.turnstone.generate.roads;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.config.Difficulty;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.Water;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.player.Orders;
import app.turnstone.player.Physics;
import app.turnstone.player.Probe;
import app.turnstone.player.Solids;
import app.turnstone.player.Stance;
import app.turnstone.player.Walker;
import java.util.List;

/** Takes a player's body along a road's centre line, without a jump. */
final class RoadWalk {
    private RoadWalk() {}

    static void endToEnd(BuiltRoad road, ModelSource models) {
        Level level = road.level();
        List<Vec3> line =
                road.curve().sections().stream().map(RoadCurve.Section::centre).toList();
        Walker body = new Walker(
                        new Probe(Solids.of(level, models)), Physics.of(level, false, Difficulty.NORMAL), exits -> 0)
                .place(line.get(0).plus(new Vec3(0, 1, 0)));
        for (Vec3 next : line) {
            for (int tick = 0; tick < 40 && next.minus(body.feet()).withY(0).length() > 0.4; tick++) {
                Vec3 way = next.minus(body.feet());
                body.tick(Orders.forward(Math.toDegrees(Math.atan2(way.x(), way.z())), Stance.STAND));
            }
            assertThat(next.minus(body.feet()).length())
                    .as("the way left to %s", next)
                    .isLessThan(1.5);
            assertThat(Water.of(level)
                            .contains(
                                    body.feet().x(),
                                    body.feet().y(),
                                    body.feet().z()))
                    .as("water at %s", next)
                    .isFalse();
        }
    }
}
