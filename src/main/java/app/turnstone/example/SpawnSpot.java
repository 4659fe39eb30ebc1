package app.turnstone.example;

import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;

/** A spawn point of an arrangement. */
public record SpawnSpot(ExampleTable table, Pose pose) {
    public Thing toThing(Level target) {
        return table.point(target).withPose(pose.withScale(Vec3.ONE));
    }
}
