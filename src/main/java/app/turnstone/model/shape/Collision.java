package app.turnstone.model.shape;

import app.turnstone.geometry.Box;
import java.util.List;
import org.joml.Matrix4x3fc;

/**
 * What a player meets of one asset, upright and around the point where it is placed.
 *
 * @param movable the doors that a player can open, and what fists can break
 * @param ladders for each, what turns a cube of side 1 into its box. Its rungs face along y
 * @param extent has no triangles, only the box around all this
 */
public record Collision(Shape fixed, Shape movable, Shape lethal, List<Matrix4x3fc> ladders, int lights, Model extent) {
    /** In the world. */
    public record InWorld(Collision collision, Matrix4x3fc matrix, Box box) {}
}
