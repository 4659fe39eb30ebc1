package app.turnstone.ui.viewport.scene;

import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.render.figure.Layer;
import app.turnstone.things.Thing;
import java.util.Set;

/** Which layers and volume types are switched off. */
public record Layers(Set<Layer> hidden, Set<ItemType> hiddenVolumes) {
    public static final Layers ALL = new Layers(Set.of(), Set.of());

    public Layers {
        hidden = Set.copyOf(hidden);
        hiddenVolumes = Set.copyOf(hiddenVolumes);
    }

    public boolean shows(Layer layer) {
        return !hidden.contains(layer);
    }

    public boolean shows(Thing thing) {
        return shows(Layer.of(thing.kind()))
                && thing.item()
                        .map(HierarchyItem::type)
                        .filter(hiddenVolumes::contains)
                        .isEmpty();
    }
}
