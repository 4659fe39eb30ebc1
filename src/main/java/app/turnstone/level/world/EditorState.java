package app.turnstone.level.world;

import app.turnstone.level.value.Vec3;

/** The three files in which the game's editor remembers where it was. They have no effect on play. */
public final class EditorState {
    private EditorState() {}

    /** Editor/Camera.dat. Angles are in degrees; a positive pitch looks down. */
    public record View(int version, Vec3 position, float pitch, float yaw) {
        public static final View EMPTY = new View(1, new Vec3(0, 256, 0), 0, 0);
    }

    /** Editor/Objects.dat: metres and degrees. */
    public record Snapping(int version, float move, float rotation) {
        public static final Snapping EMPTY = new Snapping(1, 1, 15);
    }

    /** Editor/Spawns.dat. */
    public record SpawnBrush(int version, float yaw, int radius) {
        public static final SpawnBrush EMPTY = new SpawnBrush(1, 0, 2);
    }
}
