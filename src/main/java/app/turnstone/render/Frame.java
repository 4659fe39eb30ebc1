package app.turnstone.render;

import app.turnstone.base.Refusal;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Rotations;
import java.util.Locale;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/**
 * A rectangle of the world and the pixels that it is drawn on. With no yaw, north is up.
 *
 * @param spanX metres from the left edge to the right
 * @param yaw in degrees, as that of a volume
 */
public record Frame(double centreX, double centreZ, double spanX, double spanZ, double yaw, int width, int height) {
    /** Twice the pixels a side of the largest level's own pictures. */
    public static final int MAX_SIDE = 16_384;

    public Frame {
        requireSides(width, height);
    }

    public static void requireSides(int width, int height) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new Refusal(String.format(Locale.ROOT, "A picture has from 1 to %,d pixels a side", MAX_SIDE));
        }
    }

    public static Frame of(Box area, int width, int height) {
        return new Frame(
                (area.minX() + area.maxX()) / 2.0,
                (area.minZ() + area.maxZ()) / 2.0,
                area.maxX() - area.minX(),
                area.maxZ() - area.minZ(),
                0,
                width,
                height);
    }

    /** What the level's Map.png and Chart.png cover, with the longer side on so many pixels. */
    public static Frame mapped(Level level, int longerSide) {
        double side = 2.0 * level.info().size().playableHalf();
        return level.hierarchy()
                .first(ItemType.CARTOGRAPHY)
                .map(HierarchyItem::volume)
                .filter(box -> box.scale().isFinite()
                        && box.scale().x() != 0
                        && box.scale().z() != 0)
                .map(box -> {
                    double perMetre = longerSide
                            / (double) Math.max(
                                    Math.abs(box.scale().x()),
                                    Math.abs(box.scale().z()));
                    return new Frame(
                            box.position().x(),
                            box.position().z(),
                            box.scale().x(),
                            box.scale().z(),
                            Rotations.euler(box.rotation()).y(),
                            (int) Math.max(1, Math.round(Math.abs(box.scale().x()) * perMetre)),
                            (int) Math.max(1, Math.round(Math.abs(box.scale().z()) * perMetre)));
                })
                .orElseGet(() -> new Frame(0, 0, side, side, 0, longerSide, longerSide));
    }

    /** All of a ground's tiles, with the longer side on so many pixels. */
    public static Frame around(Ground ground, int longerSide) {
        return fitting(
                ground.tiles().stream()
                        .map(Tile::coord)
                        .map(at -> Box.column(
                                at.minX(), at.minZ(), at.minX() + TileCoord.SIDE, at.minZ() + TileCoord.SIDE))
                        .reduce(Box::union)
                        .orElse(Box.column(-1, -1, 1, 1)),
                longerSide);
    }

    /** With square pixels, and the longer side on so many. */
    public static Frame fitting(Box area, int longerSide) {
        double perMetre = longerSide / (double) Math.max(area.maxX() - area.minX(), area.maxZ() - area.minZ());
        return of(area, (int) Math.max(1, Math.round((area.maxX() - area.minX()) * perMetre)), (int)
                Math.max(1, Math.round((area.maxZ() - area.minZ()) * perMetre)));
    }

    public Frame withPixels(int across, int down) {
        return new Frame(centreX, centreZ, spanX, spanZ, yaw, across, down);
    }

    /** A rectangle of its pixels. */
    public Frame part(int left, int top, int across, int down) {
        Vector2d centre = toWorld().transformPosition(new Vector2d(left + across / 2.0, top + down / 2.0));
        return new Frame(centre.x, centre.y, spanX * across / width, spanZ * down / height, yaw, across, down);
    }

    public double metresPerPixel() {
        return Math.abs(spanX) / width;
    }

    /** From pixels, counted from the top left corner, to world x and z. */
    public Matrix3x2d toWorld() {
        return new Matrix3x2d()
                .translate(centreX, centreZ)
                .rotate(-Math.toRadians(yaw))
                .scale(spanX / width, -spanZ / height)
                .translate(-width / 2.0, -height / 2.0);
    }

    public Matrix3x2d toPixels() {
        return toWorld().invert();
    }

    /** All that it covers, and more where it is turned. */
    public Box area() {
        double sine = Math.abs(Math.sin(Math.toRadians(yaw)));
        double cosine = Math.abs(Math.cos(Math.toRadians(yaw)));
        double halfX = (Math.abs(spanX) * cosine + Math.abs(spanZ) * sine) / 2;
        double halfZ = (Math.abs(spanX) * sine + Math.abs(spanZ) * cosine) / 2;
        return Box.column(centreX - halfX, centreZ - halfZ, centreX + halfX, centreZ + halfZ);
    }
}
