package app.turnstone.ui.viewport.scene;

import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.model.site.Body;
import app.turnstone.render.figure.Layer;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.Set;

/**
 * What is switched off, hidden or locked.
 *
 * @param ceiling the height above which things are cut away; infinite for none
 * @param throughWalls whether markers are drawn over whatever is before them
 */
public record Layers(
        Set<Layer> hidden,
        Set<ItemType> hiddenVolumes,
        Set<ThingId> hiddenThings,
        Set<ThingId> locked,
        double ceiling,
        boolean throughWalls) {
    public static final Layers ALL =
            new Layers(Set.of(), Set.of(), Set.of(), Set.of(), Double.POSITIVE_INFINITY, false);

    public boolean shows(Layer layer) {
        return !hidden.contains(layer);
    }

    public boolean shows(Thing thing) {
        return shows(Layer.of(thing.kind()))
                && !hiddenThings.contains(thing.id())
                && thing.item()
                        .map(HierarchyItem::type)
                        .filter(hiddenVolumes::contains)
                        .isEmpty();
    }

    /** Also asks whether any of it is left by the slice. */
    public boolean shows(Body body) {
        return shows(body.thing())
                && (body.box().minY() < ceiling || body.thing().kind().has(ThingKind.Trait.SIZED_IN_METRES));
    }

    public boolean isFree(ThingId id) {
        return !locked.contains(id.owner());
    }

    /** For another level, in which the ids of this one's things mean nothing. */
    public Layers forOtherLevel() {
        return new Layers(hidden, hiddenVolumes, Set.of(), Set.of(), ceiling, false);
    }
}
