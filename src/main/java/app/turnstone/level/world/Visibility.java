package app.turnstone.level.world;

import java.util.Set;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/** Level/Visibility.dat: the layer switches of the game's editor. They have no effect on play. */
public record Visibility(int version, Set<Layer> hidden) {
    public static final Visibility EMPTY = new Visibility(2, Set.of());

    /** In stored order, which is also that of the keys F1 to F9. */
    public enum Layer {
        ROADS,
        NAVIGATION,
        NODES,
        ITEMS,
        PLAYERS,
        ZOMBIES,
        VEHICLES,
        BORDER,
        ANIMALS
    }

    public Visibility {
        hidden = Set.copyOf(hidden);
    }

    public boolean shows(Layer layer) {
        return !hidden.contains(layer);
    }

    public Visibility with(Layer layer, boolean shown) {
        PSet<Layer> current = HashTreePSet.from(hidden);
        return new Visibility(version, shown ? current.minus(layer) : current.plus(layer));
    }
}
