package app.turnstone.level.world;

import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Vec3;

/** A barricade or structure that a fresh saved game starts with. Z-up, like an object. */
public record Buildable(Vec3 position, Vec3 rotation, int itemId, int region) {
    public static Buildable placed(Vec3 position, Vec3 rotation, int itemId) {
        return new Buildable(position, rotation, itemId, Regions.require(position, "Buildables"));
    }

    public boolean isPlaceholder() {
        return itemId == 0;
    }
}
