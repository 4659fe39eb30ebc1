package app.turnstone.reach;

import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.LevelSize;
import app.turnstone.player.SolidTile;
import app.turnstone.player.Stance;
import app.turnstone.player.graph.Foothold;
import app.turnstone.player.graph.Reachable;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.DoubleToIntFunction;

/** See-through pictures of a level's whole square, north up, to lay over the map. */
public final class ReachPictures {
    public static final int REACHED = 0x3FB950;
    public static final int SWUM = 0x58A6FF;
    public static final int TRAPPED = 0xFF5D4D;
    public static final int UNREACHED = 0x30363D;

    private static final int CELL = HeightTile.SPACING;

    private ReachPictures() {}

    /** A pixel for each cell of the terrain. */
    public static BufferedImage reach(Reach reach) {
        int side = reach.level().info().size().side() / CELL;
        BufferedImage picture = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        int[] pixels = new int[side * side];
        Arrays.fill(pixels, 0xB0000000 | UNREACHED);
        Reachable all = reach.reachable();
        all.patches().boxed().sorted(Comparator.comparing(all::isTrapped)).forEach(patch -> {
            Foothold at = all.graph.middle(patch);
            int column = (int) Math.floor(at.x() / CELL) + side / 2;
            int row = side / 2 - 1 - (int) Math.floor(at.z() / CELL);
            if (Math.min(column, row) >= 0 && Math.max(column, row) < side) {
                pixels[row * side + column] = (all.isTrapped(patch) ? 0xF0000000 : 0x48000000) | colour(all, patch);
            }
        });
        picture.setRGB(0, 0, side, side, pixels, 0, side);
        return picture;
    }

    /** For a patch that is reached. */
    public static int colour(Reachable all, int patch) {
        return all.isTrapped(patch) ? TRAPPED : all.graph.middle(patch).stance() == Stance.SWIM ? SWUM : REACHED;
    }

    /** A pixel for each view. {@code ramp} gives the colour of a share of the worst. */
    public static BufferedImage cost(FrameCost cost, LevelSize size, DoubleToIntFunction ramp) {
        int side = size.side() / SolidTile.SIDE;
        BufferedImage picture = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        for (FrameCost.View view : cost.views) {
            TileCoord at = SolidTile.at(view.eyes().x(), view.eyes().z());
            if (Math.min(at.x(), at.y()) >= -side / 2 && Math.max(at.x(), at.y()) < side / 2) {
                picture.setRGB(
                        at.x() + side / 2,
                        side / 2 - 1 - at.y(),
                        0xA8000000
                                | (ramp.applyAsInt(view.triangles() / Math.max(1.0, (double) cost.mostTriangles()))
                                        & 0xFFFFFF));
            }
        }
        return picture;
    }
}
