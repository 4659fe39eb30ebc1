package app.turnstone.render;

import app.turnstone.level.value.Vec3;

/** Where a camera is and how it looks, in degrees: yaw 0 is north and 90 east, and a positive pitch looks down. */
public record Viewpoint(Vec3 position, double yaw, double pitch) {
    /** From the top of a picture to its bottom. */
    public static final double FIELD_OF_VIEW = 50;
}
