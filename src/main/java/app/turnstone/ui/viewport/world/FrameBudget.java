package app.turnstone.ui.viewport.world;

import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.Shape;
import app.turnstone.render.MeshData;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Limits how many meshes the 3D view builds in one frame, so that the window stays responsive while a map fills in. It
 * also tells which parts of the level the camera sees. A new one is made for each frame.
 */
final class FrameBudget {
    /** JavaFX takes about a millisecond on its own thread to take in a thousand new triangles. */
    private static final int TRIANGLES = 24_000;

    /** As many as may come from the background in one frame, which leaves this thread nothing to do but take them in. */
    private static final int TAKEN = 70_000;

    private static final long NANOS = 12_000_000;

    /** Where drawing is slow, each frame builds up to so many times as much, or a map would take a minute to fill in. */
    private static final double MOST_SCALE = 4;

    private final WorldCamera camera;
    private final MeshWorker worker;

    private final Vector3d offset = new Vector3d();
    private final Vector3d position = new Vector3d();
    private final double scale;
    private final int mostTaken;
    private long deadline;
    private int triangles;
    private boolean begun;
    private boolean unfinished;
    private boolean waiting;
    private int taken;

    /**
     * @param seconds how long the last frame took
     * @param hurried whether it may do all that it ever does in a frame, and take in all that is ready
     */
    FrameBudget(WorldCamera camera, MeshWorker worker, double seconds, boolean hurried) {
        mostTaken = hurried ? Integer.MAX_VALUE : TAKEN;
        this.worker = worker;
        this.camera = camera;
        scale = hurried ? MOST_SCALE : Math.max(1, Math.min(MOST_SCALE, seconds * 1e9 / (4 * NANOS)));
        renew();
    }

    /** Sets the offset of the level whose meshes are asked about next; an overlay has one. */
    FrameBudget at(Vec3 levelOffset) {
        offset.set(levelOffset.toVector());
        camera.position.sub(offset, position);
        return this;
    }

    /** Gives the figures an allowance of their own, or on a slow machine a house would wait for all the ground in sight. */
    void renew() {
        deadline = System.nanoTime() + (long) (scale * NANOS);
        triangles = (int) (scale * TRIANGLES);
        begun = false;
    }

    boolean isTravelling() {
        return camera.isTravelling();
    }

    boolean sees(Box box) {
        return camera.sees(box, offset);
    }

    /** In the coordinates of the level that is asked about. */
    Vector3dc eye() {
        return new Vector3d(position);
    }

    double distance(Box box) {
        return box.distanceTo(position);
    }

    /** Whether there is time to build one more mesh in this frame. If not, another frame is requested. */
    boolean mayBuild() {
        boolean allowed = !begun || (triangles > 0 && System.nanoTime() < deadline);
        begun = true;
        unfinished |= !allowed;
        return allowed;
    }

    MeshData spend(MeshData mesh) {
        triangles -= mesh.triangles();
        return mesh;
    }

    Shape spend(Shape shape) {
        triangles -= shape.triangles();
        return shape;
    }

    <T> MeshWorker.Job<T> start(Supplier<T> work) {
        return worker.start(work);
    }

    /** What a job has built, if it has, and if this frame has room for its triangles. */
    <T> Optional<T> take(MeshWorker.Job<T> job, ToIntFunction<T> size) {
        Optional<T> built = job.result().filter(any -> taken < mostTaken);
        waiting |= job.result().isEmpty();
        unfinished |= job.result().isPresent() && built.isEmpty();
        taken += built.map(size::applyAsInt).orElse(0);
        return built;
    }

    void askAgainIf(boolean outdated) {
        unfinished |= outdated;
    }

    /** Whether something is missing from this frame. */
    boolean isUnfinished() {
        return unfinished || waiting;
    }

    /** Whether there is more to do at once, which there may be when the camera has stopped. Work in the background asks for its own frame. */
    boolean wantsAnother() {
        return unfinished || isTravelling();
    }
}
