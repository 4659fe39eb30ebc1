package app.turnstone.model;

import app.turnstone.assets.Asset;
import app.turnstone.base.Guid;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.level.world.LevelObject;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Which material of which palette an object is drawn in.
 *
 * @param index negative where it is left to chance, which the instance id seeds
 */
record PaletteChoice(Guid palette, int index, long instanceId) {
    static PaletteChoice first(Asset asset) {
        return new PaletteChoice(asset.body().guid("Material_Palette"), 0, 0);
    }

    static PaletteChoice of(Thing thing, Asset asset, Level level) {
        LevelObject row = thing.kind() == ThingKind.OBJECT
                ? level.get(LevelFile.OBJECTS).rows().find(thing.id().row())
                : null;
        PaletteChoice stored = row != null
                ? new PaletteChoice(row.palette(), row.materialIndex(), row.instanceId())
                : thing.item()
                        .map(item -> new PaletteChoice(
                                Scalars.guid(item.text("Custom_Material_Override"))
                                        .orElse(Guid.NONE),
                                NumberUtils.toInt(item.text("Material_Index_Override"), -1),
                                item.instanceId()))
                        .orElseGet(() -> new PaletteChoice(Guid.NONE, 0, 0));
        return stored.palette.isNone()
                ? new PaletteChoice(asset.body().guid("Material_Palette"), stored.index, stored.instanceId)
                : stored;
    }

    /** Its place in a palette of so many materials. */
    int among(int count) {
        if (index != -1) {
            return Math.max(0, Math.min(count - 1, index));
        }
        // The first draw of Unity's generator, a xorshift of four words.
        int x = (int) instanceId;
        int w = x;
        for (int word = 0; word < 3; word++) {
            w = 1812433253 * w + 1;
        }
        int t = x ^ (x << 11);
        return Integer.remainderUnsigned(w ^ (w >>> 19) ^ t ^ (t >>> 8), count);
    }
}
