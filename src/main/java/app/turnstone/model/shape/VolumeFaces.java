package app.turnstone.model.shape;

import app.turnstone.level.hierarchy.Volume;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The surface of a volume, as triangles that face outwards. */
public final class VolumeFaces {
    private static final int SPHERE_STEPS = 8;

    private VolumeFaces() {}

    /** Each side of a cube as a grid of squares, which for a sphere are pushed out onto it. */
    public static void of(Volume volume, Shape.Faces faces) {
        boolean round = volume.form() == Volume.Form.SPHERE;
        int steps = round ? SPHERE_STEPS / 2 : 1;
        Vector3f centre = new Vector3f().set(volume.position().toVector());
        for (int side = 0; side < 6; side++) {
            for (int square = 0; square < steps * steps; square++) {
                Vector3f[] corners = new Vector3f[4];
                for (int corner = 0; corner < 4; corner++) {
                    Vector3d local = new Vector3d()
                            .setComponent(side % 3, side < 3 ? 0.5 : -0.5)
                            .setComponent((side + 1) % 3, (square % steps + corner % 2) / (double) steps - 0.5)
                            .setComponent(
                                    (side + 2) % 3,
                                    (Math.floorDiv(square, steps) + Math.floorDiv(corner, 2)) / (double) steps - 0.5);
                    corners[corner] = new Vector3f()
                            .set(
                                    round
                                            ? local.normalize(volume.radius())
                                                    .add(volume.position().toVector())
                                            : volume.toWorld(local.x, local.y, local.z));
                }
                boolean outward = corners[1]
                                .sub(corners[0], new Vector3f())
                                .cross(corners[3].sub(corners[0], new Vector3f()))
                                .dot(corners[0].sub(centre, new Vector3f()))
                        > 0;
                faces.add(corners[0], corners[outward ? 1 : 3], corners[outward ? 3 : 1]);
                faces.add(corners[0], corners[outward ? 3 : 2], corners[outward ? 2 : 3]);
            }
        }
    }
}
