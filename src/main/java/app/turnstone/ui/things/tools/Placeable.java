package app.turnstone.ui.things.tools;

import app.turnstone.edit.placing.Prefab;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Thing;
import app.turnstone.things.Things;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Something from the palette that the place and scatter tools can put down. */
public sealed interface Placeable {
    String label();

    /** Its things at a point, turned by so many degrees. */
    Stream<Thing> at(Vec3 point, double yaw, Things target);

    /** One thing, which is made afresh each time since a spawn point's table may have changed. */
    record Single(String label, Function<Things, Thing> make) implements Placeable {
        @Override
        public Stream<Thing> at(Vec3 point, double yaw, Things target) {
            Thing thing = make.apply(target).movedTo(point);
            return Stream.of(yaw == 0 ? thing : thing.withPose(thing.pose().withYaw(yaw)));
        }
    }

    /** A prefab, read when it is first needed. */
    record Several(String label, Supplier<Prefab> prefab) implements Placeable {
        @Override
        public Stream<Thing> at(Vec3 point, double yaw, Things target) {
            return prefab.get().at(point, yaw, target);
        }
    }
}
