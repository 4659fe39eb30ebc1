package app.turnstone.model;

import app.turnstone.assets.Asset;
import app.turnstone.things.NewThings;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The kinds of asset that have a prefab, and how the game treats each. */
enum PrefabKind {
    OBJECT(true, "Object"),
    TREE(false, "Resource_Old", "Resource"),
    BUILDABLE(true, "Barricade", "Structure"),
    ITEM(true, "Item"),
    VEHICLE(false, "Vehicle"),
    ANIMAL(false, "Animal_Client");

    /** Whether its prefabs lie on their backs, with z up. */
    final boolean zUp;

    /** The first of these that the bundle has is used. */
    final List<String> names;

    PrefabKind(boolean zUp, String... names) {
        this.zUp = zUp;
        this.names = List.of(names);
    }

    static Optional<PrefabKind> of(Asset asset) {
        return Optional.ofNullable(
                switch (asset.space()) {
                    case OBJECT -> OBJECT;
                    case RESOURCE -> TREE;
                    case ITEM -> NewThings.isPlaceable(asset) ? BUILDABLE : ITEM;
                    case VEHICLE -> VEHICLE;
                    case ANIMAL -> ANIMAL;
                    default -> null;
                });
    }

    /** Whether the scale of the prefab's root stays, so that a placed thing's own is ignored. */
    boolean keepsScale(Vector3fc root) {
        return this != TREE && (this != OBJECT || !root.equals(new Vector3f(1), 0.01f));
    }
}
