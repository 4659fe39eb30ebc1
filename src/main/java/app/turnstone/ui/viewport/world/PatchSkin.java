package app.turnstone.ui.viewport.world;

import app.turnstone.geometry.Box;
import app.turnstone.level.terrain.Tile;
import app.turnstone.render.GroundColours;
import app.turnstone.render.MeshData;
import app.turnstone.render.TerrainPatch;
import app.turnstone.render.light.GroundShade;
import java.util.Optional;
import javafx.scene.image.Image;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import org.jspecify.annotations.Nullable;

/** A patch of ground with a texture of its own, in place of its tile's: for the materials' detail from near, and for shadows. */
final class PatchSkin {
    /** With its margin a power of two, which graphics drivers like best. */
    static final int FAR_SIDE = 256 - 2 * MeshData.MARGIN;

    /** Nearly four pixels a metre. */
    private static final int NEAR_SIDE = 512 - 2 * MeshData.MARGIN;

    /** Within so many metres, a patch at full detail is near. */
    private static final double NEAR = 150;

    /** The same while the camera travels, when frames matter more than the detail of what is passing by. */
    private static final double NEAR_IN_PASSING = 60;

    private record Look(int side, Optional<GroundShade> shade) {}

    private record Built(Look look, TriangleMesh mesh, Image image) {}

    private final TerrainPatch patch;
    private final Materials materials;
    private int side = FAR_SIDE;
    private @Nullable Look shown;
    private @Nullable MeshView view;
    private MeshWorker.@Nullable Job<Built> job;
    private boolean stale;

    PatchSkin(TerrainPatch patch, Materials materials) {
        this.patch = patch;
        this.materials = materials;
    }

    int side() {
        return side;
    }

    /** None where the tile's texture will do. */
    Optional<MeshView> view() {
        return Optional.ofNullable(view);
    }

    /** The ground has changed. What a brush has touched cannot wait for the background. */
    void invalidate() {
        stale = true;
        job = null;
    }

    /** Brings it up to date, and says whether it is good enough to show: false while it would be without its shadows. */
    boolean refresh(FrameBudget pass, double distance, Tile tile, GroundColours colours, Optional<GroundShade> shade) {
        double near = side == NEAR_SIDE ? 1.5 * NEAR : pass.isTravelling() ? NEAR_IN_PASSING : NEAR;
        side = patch.step() == 1 && distance < near ? NEAR_SIDE : FAR_SIDE;
        // Where there are shadows, the finer texture waits for the finer shade, or it would be made twice.
        Look look = new Look(
                Math.min(side, shade.map(GroundShade::side).orElse(side)), shade.filter(GroundShade::darkensGround));
        if (look.shade.isEmpty()
                && (look.side == FAR_SIDE || !colours.layers(tile).hasTextures())) {
            shown = null;
            view = null;
            job = null;
            return true;
        }
        if (stale && view != null) {
            if (pass.mayBuild()) {
                show(build(look, tile, colours));
                stale = false;
            }
        } else if (job == null && !look.equals(shown)) {
            job = pass.start(() -> build(look, tile, colours));
            stale = false;
        }
        if (job != null) {
            pass.take(job, built -> Meshes.triangles(built.mesh) + built.look.side * built.look.side / 32)
                    .ifPresent(built -> {
                        show(built);
                        job = null;
                        pass.askAgainIf(!built.look.equals(look));
                    });
        }
        return view != null || look.shade.isEmpty();
    }

    private Built build(Look look, Tile tile, GroundColours colours) {
        Box square = patch.box(tile);
        int[] pixels = colours.detail(tile, patch, look.side);
        look.shade.ifPresent(shade -> shade.darken(pixels, square));
        MeshData mesh = patch.mesh(tile).mappedOver(square, look.side);
        return new Built(look, Meshes.mesh(mesh, patch.normals(mesh, colours.sampler())), Meshes.groundImage(pixels));
    }

    private void show(Built built) {
        shown = built.look;
        view = Meshes.view(built.mesh, materials.of(built.image));
    }
}
