package app.turnstone.render;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.FigureOptions;
import app.turnstone.render.figure.Figures;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Draws any rectangle of a level from straight above, at any resolution, on all cores. */
public final class Satellite {
    /** Where there is neither ground nor water. */
    public static final int VOID = 0x15191E;

    private static final int HOLE = 0x0B0B0D;
    private static final int BAND = 16;
    private static final double RELIEF = 0.62;

    private final Level level;
    private final Catalogue catalogue;
    private final GroundColours colours;

    public Satellite(Level level, Catalogue catalogue) {
        this.level = level;
        this.catalogue = catalogue;
        colours = new GroundColours(level, catalogue);
    }

    /** The ground with roads, trees and the footprints of objects. */
    public BufferedImage render(Frame frame, Progress progress) {
        BufferedImage image = terrain(frame, progress);
        Figures figures = new Figures(FigureOptions.PLAIN);
        Box area = frame.area();
        Things things = new Things(level, catalogue);
        List<Figure> standing = ThingKind.with(ThingKind.Trait.DRAWN_IN_PICTURES)
                .flatMap(things::all)
                .flatMap(thing -> figures.of(thing, things).stream())
                .filter(figure -> area.intersects(figure.box()))
                .toList();
        progress.checkCancelled();
        Footprints.draw(
                image,
                frame,
                level.get(LevelFile.ROADS).rows().stream()
                        .map(road -> RoadCurve.of(road, level, catalogue))
                        .toList(),
                standing);
        return image;
    }

    /** Materials, relief lit from the north-west, water by depth, and holes. */
    public BufferedImage terrain(Frame frame, Progress progress) {
        BufferedImage image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        Matrix3x2d toWorld = frame.toWorld();
        Ground ground = level.ground();
        int bands = (frame.height() + BAND - 1) / BAND;
        AtomicInteger done = new AtomicInteger();
        IntStream.range(0, bands)
                .parallel()
                .filter(band -> !progress.cancelled())
                .forEach(band -> {
                    Sampler sampler = new Sampler(ground, frame.metresPerPixel());
                    Vector2d at = new Vector2d();
                    for (int y = band * BAND; y < Math.min(frame.height(), (band + 1) * BAND); y++) {
                        for (int x = 0; x < frame.width(); x++) {
                            toWorld.transformPosition(at.set(x + 0.5, y + 0.5));
                            pixels[y * frame.width() + x] = sampler.colour(at.x, at.y);
                        }
                    }
                    progress.report("Drawing the ground", done.incrementAndGet(), bands);
                });
        progress.checkCancelled();
        return image;
    }

    /** Reads the ground for one thread, remembering the tile that it was last in. */
    private final class Sampler {
        private final Ground ground;
        private final double pixel;
        private @Nullable Tile tile;
        private int[] palette = {};

        Sampler(Ground ground, double pixel) {
            this.ground = ground;
            this.pixel = pixel;
        }

        int colour(double x, double z) {
            Tile here = enter(x, z);
            if (here == null) {
                return colours.depth(x, -TileCoord.SIDE, z) > 0 ? GroundColours.DEEP : VOID;
            }
            double localX = x - here.coord().minX();
            double localZ = z - here.coord().minZ();
            if (here.holes().isHole(Ground.cell(localZ), Ground.cell(localX))) {
                return HOLE;
            }
            double reach = Math.max(HeightTile.SPACING, pixel / 2);
            double eastward = (height(here, x + reach, z) - height(here, x - reach, z)) / (2 * reach);
            double northward = (height(here, x, z + reach) - height(here, x, z - reach)) / (2 * reach);
            double light =
                    (1 + 0.8 * (eastward - northward)) / Math.sqrt(1 + eastward * eastward + northward * northward);
            int lit = Colours.times(material(here, localX, localZ), 1.06 + RELIEF * (Math.max(0, light) - 1));
            return GroundColours.submerged(lit, colours.depth(x, here.heights().heightAt(localX, localZ), z));
        }

        private int material(Tile here, double localX, double localZ) {
            if (pixel >= HeightTile.SPACING) {
                return GroundColours.blend(here, palette, Ground.cell(localZ), Ground.cell(localX));
            }
            double u = Math.max(0, localX / HeightTile.SPACING - 0.5);
            double v = Math.max(0, localZ / HeightTile.SPACING - 0.5);
            int column = (int) u;
            int row = (int) v;
            int east = Math.min(column + 1, SplatTile.CELLS - 1);
            int north = Math.min(row + 1, SplatTile.CELLS - 1);
            return Colours.mix(
                    Colours.mix(
                            GroundColours.blend(here, palette, row, column),
                            GroundColours.blend(here, palette, row, east),
                            u - column),
                    Colours.mix(
                            GroundColours.blend(here, palette, north, column),
                            GroundColours.blend(here, palette, north, east),
                            u - column),
                    v - row);
        }

        /** Past the last tile the ground counts as level, so that the map's edge is not shaded as a cliff. */
        private double height(Tile here, double x, double z) {
            double localX = x - here.coord().minX();
            double localZ = z - here.coord().minZ();
            boolean inside = localX >= 0 && localZ >= 0 && localX <= TileCoord.SIDE && localZ <= TileCoord.SIDE;
            return inside || ground.tileAt(x, z) == null
                    ? here.heights()
                            .heightAt(
                                    Math.max(0, Math.min(TileCoord.SIDE, localX)),
                                    Math.max(0, Math.min(TileCoord.SIDE, localZ)))
                    : ground.heightAt(x, z);
        }

        private @Nullable Tile enter(double x, double z) {
            if (tile == null
                    || Math.floor(x / TileCoord.SIDE) != tile.coord().x()
                    || Math.floor(z / TileCoord.SIDE) != tile.coord().y()) {
                tile = ground.tileAt(x, z);
                palette = tile == null ? palette : colours.palette(tile);
            }
            return tile;
        }
    }
}
