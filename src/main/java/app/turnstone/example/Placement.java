package app.turnstone.example;

import app.turnstone.assets.Asset;
import app.turnstone.things.AssetRef;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;

/** An object or a tree of an arrangement. An optional one can be left out: nothing stands on it, and it is no door or window. */
public record Placement(Asset asset, Pose pose, boolean optional) {
    public Placement(Asset asset, Pose pose) {
        this(asset, pose, false);
    }

    public Thing toThing() {
        return NewThings.of(AssetRef.of(asset)).withPose(pose);
    }
}
