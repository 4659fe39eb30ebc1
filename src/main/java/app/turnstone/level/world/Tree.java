package app.turnstone.level.world;

import app.turnstone.base.Guid;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Vec3;

/**
 * A tree, bush or ore node. Y-up.
 *
 * @param slot stored by version 4 and ignored by the game
 * @param id the asset's legacy id, stored by versions 5 and 6 and used where there is no GUID
 * @param rotation zero before version 8, where the game derives it from the position
 * @param scale one before version 8, likewise
 * @param region the region that it is filed under before version 7
 */
public record Tree(
        int slot, int id, Guid guid, Vec3 position, Vec3 rotation, Vec3 scale, boolean generated, int region) {
    public static Tree placed(Guid guid, int id, Vec3 position) {
        return new Tree(0, id, guid, position, Vec3.ZERO, Vec3.ONE, false, Regions.of(position));
    }

    public boolean isPlaceholder() {
        return id == 0 && guid.isNone();
    }

    /** Also files it under the region of the new position. */
    public Tree withTransform(Vec3 at, Vec3 angles, Vec3 size) {
        return new Tree(slot, id, guid, at, angles, size, generated, Regions.of(at));
    }

    public Tree withAsset(Guid nextGuid, int nextId) {
        return new Tree(slot, nextId, nextGuid, position, rotation, scale, generated, region);
    }

    public Tree withGenerated(boolean next) {
        return new Tree(slot, id, guid, position, rotation, scale, next, region);
    }
}
