package app.turnstone.level.world;

import app.turnstone.base.Guid;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;

/**
 * A placed building, prop or rock. Models are Z-up, so an upright one has the rotation (270, yaw, 0).
 *
 * @param id the asset's legacy id, used where the GUID finds nothing
 * @param name stored by versions 6 to 9 and ignored by the game
 * @param origin 0 placed by hand, 1 made by a foliage bake, 2 painted
 * @param instanceId unsigned; saved games find the object's state by it
 * @param region the region that it is filed under, which in real files is not always that of its position
 */
public record LevelObject(
        Vec3 position,
        Vec3 rotation,
        Vec3 scale,
        int id,
        ShortText name,
        Guid guid,
        int origin,
        long instanceId,
        Guid palette,
        int materialIndex,
        boolean ownCulling,
        int region) {
    /** The origin of an object that a foliage bake placed. */
    public static final int BAKED = 1;

    /** That of one that the foliage brush placed. */
    public static final int PAINTED = 2;

    public static final Vec3 UPRIGHT = new Vec3(270, 0, 0);

    public static LevelObject placed(Guid guid, int id, Vec3 position, long instanceId) {
        return new LevelObject(
                position,
                UPRIGHT,
                Vec3.ONE,
                id,
                ShortText.EMPTY,
                guid,
                0,
                instanceId,
                Guid.NONE,
                -1,
                true,
                Regions.require(position, "Objects"));
    }

    /** A record that the game skips; it writes one for a broken object. */
    public boolean isPlaceholder() {
        return id == 0 && guid.isNone();
    }

    /** Also files it under the region of the new position. */
    public LevelObject withTransform(Vec3 at, Vec3 angles, Vec3 size) {
        return new LevelObject(
                at,
                angles,
                size,
                id,
                name,
                guid,
                origin,
                instanceId,
                palette,
                materialIndex,
                ownCulling,
                Regions.require(at, "Objects"));
    }

    public LevelObject withInstanceId(long next) {
        return new LevelObject(
                position, rotation, scale, id, name, guid, origin, next, palette, materialIndex, ownCulling, region);
    }

    public LevelObject withAsset(Guid nextGuid, int nextId) {
        return new LevelObject(
                position,
                rotation,
                scale,
                nextId,
                name,
                nextGuid,
                origin,
                instanceId,
                palette,
                materialIndex,
                ownCulling,
                region);
    }

    public LevelObject withOptions(int nextOrigin, Guid nextPalette, int nextMaterial, boolean nextCulling) {
        return new LevelObject(
                position,
                rotation,
                scale,
                id,
                name,
                guid,
                nextOrigin,
                instanceId,
                nextPalette,
                nextMaterial,
                nextCulling,
                region);
    }
}
