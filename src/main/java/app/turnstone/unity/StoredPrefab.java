package app.turnstone.unity;

import app.turnstone.unity.file.ObjectRef;
import java.util.List;
import org.joml.Matrix4x3fc;
import org.joml.Vector3fc;

/**
 * What a prefab shows and what it collides with, in the space of its root: the root's own position, rotation and scale
 * are left out.
 *
 * @param lamps switched on or not
 */
public record StoredPrefab(Vector3fc rootScale, List<Renderer> renderers, List<Collider> colliders, List<Lamp> lamps) {
    /** Decides which children are switched on, where something other than the prefab has the last word. */
    @FunctionalInterface
    public interface Switches {
        Switches AS_STORED = (path, stored) -> stored;

        /** The path has the names from below the root down to the child, joined by slashes. */
        boolean isOn(String path, boolean stored);
    }

    /**
     * A LODGroup.
     *
     * @param size in metres
     * @param heights for each level, the finest first, the least share of the view's height that {@code size} must fill
     */
    public record DetailGroup(float size, List<Float> heights) {
        /** That of a renderer which always shows. */
        public static final DetailGroup NONE = new DetailGroup(0, List.of(0f));
    }

    /**
     * One mesh that is drawn.
     *
     * @param path as for {@link Switches}
     * @param builtIn the id of its mesh where that is one of Unity's own, or else 0
     * @param materials one for each submesh that is drawn
     * @param levels a bit for each level of its group that lists it
     */
    public record Renderer(
            String path,
            Matrix4x3fc matrix,
            Mesh mesh,
            long builtIn,
            List<ObjectRef> materials,
            boolean enabled,
            boolean skinned,
            DetailGroup group,
            int levels) {
        /** Past its group's last level, that last one counts. */
        public boolean showsAt(int level) {
            return (levels >> Math.min(level, group.heights.size() - 1) & 1) != 0;
        }
    }

    /** A collider of any shape, as triangles. Its path is as for {@link Switches}. */
    public record Collider(String path, Matrix4x3fc matrix, Mesh mesh, int layer, boolean trigger, boolean convex) {}
}
