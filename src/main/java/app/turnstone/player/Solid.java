package app.turnstone.player;

import app.turnstone.model.shape.Shape;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import java.util.Optional;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/** Some triangles that a player meets. {@code thing} is empty for the ground, a road or a volume. */
public record Solid(Role role, Shape shape, Matrix4x3fc matrix, Optional<Thing> thing) {
    static final Solid GROUND = inPlace(Role.FIXED, Shape.EMPTY);

    public enum Role {
        FIXED,
        /** A door, or something that fists can break. */
        MOVABLE,
        /** A clip volume or the border, which cannot be seen. */
        CLIP,
        /** Kills, and does not block. */
        LETHAL
    }

    static Solid inPlace(Role role, Shape shape) {
        return new Solid(role, shape, new Matrix4x3f(), Optional.empty());
    }

    boolean blocks() {
        return role != Role.LETHAL;
    }

    boolean hurtsToLandOn() {
        return thing.flatMap(Thing::asset)
                .map(AssetRef::asset)
                .map(asset -> asset.body().bool("Causes_Fall_Damage", true))
                .orElse(true);
    }
}
