package app.turnstone.render.export;

import app.turnstone.arena.Arena;
import app.turnstone.arena.StartCircle;
import app.turnstone.arena.Survey;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Colours;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.Footprints;
import app.turnstone.render.Frame;
import app.turnstone.render.Satellite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/** Where rounds end, or where loot lies, as a glow over the map. */
public final class HeatMap {
    /** From rare to common. */
    public static final List<Integer> RAMP = List.of(0x3B0F70, 0x8C2981, 0xDE4968, 0xFE9F6D, 0xFCFDBF);

    private static final int CELLS = 192;
    private static final int BLUR = 5;

    private HeatMap() {}

    /** So much of something at a place. */
    public record Sample(double x, double z, double weight) {}

    /** The square of a level of this size. */
    public static Frame frame(LevelSize size, int pixels) {
        return new Frame(0, 0, size.side(), size.side(), 0, pixels, pixels);
    }

    /** Where the rounds that close end. */
    public static BufferedImage glow(Survey survey) {
        return glow(survey.arena().rules().size(), endings(survey));
    }

    public static Stream<Sample> endings(Survey survey) {
        return survey.outcomes().stream()
                .filter(outcome -> Double.isFinite(outcome.seconds()))
                .map(outcome -> new Sample(outcome.x(), outcome.z(), 1));
    }

    /** The glow alone, transparent where there is nothing, covering {@link #frame}. */
    public static BufferedImage glow(LevelSize size, Stream<Sample> samples) {
        float[] density = density(size, samples);
        float peak = NumberUtils.max(density);
        BufferedImage image = new BufferedImage(CELLS, CELLS, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < density.length && peak > 0; i++) {
            double heat = Math.pow(density[i] / peak, 0.8);

            int alpha = (int) (185 * Math.min(1, Math.sqrt(heat) * 1.5));
            image.setRGB(i % CELLS, i / CELLS, alpha << 24 | ramp(heat));
        }
        return image;
    }

    /** A glow over a satellite view of the same square. */
    public static BufferedImage over(BufferedImage satellite, BufferedImage glow) {
        int side = satellite.getWidth();
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        canvas.drawImage(satellite, 0, 0, null);
        canvas.drawImage(glow, 0, 0, side, side, null);
        canvas.dispose();
        return image;
    }

    /** Where rounds end, over a satellite view of {@link #frame}, with the starting circles, the border and the spawns. */
    public static BufferedImage over(BufferedImage satellite, Survey survey) {
        Arena arena = survey.arena();
        BufferedImage image = over(satellite, glow(survey));
        Frame frame = frame(arena.rules().size(), image.getWidth());
        double pixel = frame.metresPerPixel();
        Graphics2D canvas = Footprints.graphics(image, frame.toPixels());
        canvas.setStroke(new BasicStroke((float) (1.3 * pixel)));
        canvas.setColor(new Color(255, 255, 255, 150));
        for (StartCircle start : arena.circles()) {
            if (survey.request().circle().orElse(start.index()) == start.index()) {
                canvas.draw(disc(
                        start.circle().x(), start.circle().z(), start.circle().radius()));
            }
        }
        int half = arena.rules().size().playableHalf();
        canvas.setColor(new Color(0xF85149));
        canvas.drawRect(-half, -half, 2 * half, 2 * half);
        canvas.setColor(new Color(0x7EE7FF));
        for (Vec3 spawn : arena.starts()) {
            canvas.fill(disc(spawn.x(), spawn.z(), 2.2 * pixel));
        }
        canvas.dispose();
        return image;
    }

    public static BufferedImage satellite(Level level, Catalogue catalogue, int pixels, Progress progress) {
        return new Satellite(level, catalogue).render(frame(level.info().size(), pixels), progress);
    }

    /** The weight within one hectare at the brightest place of a glow. */
    public static double peakPerHectare(LevelSize size, Stream<Sample> samples) {
        double cell = size.side() / (double) CELLS;
        return NumberUtils.max(density(size, samples)) / Math.pow(BLUR + 1, 4) * 10_000 / (cell * cell);
    }

    /** The colour of a heat from 0 to 1. */
    public static int ramp(double heat) {
        double step = heat * (RAMP.size() - 1);
        int low = Math.min(RAMP.size() - 2, (int) step);
        return Colours.mix(RAMP.get(low), RAMP.get(low + 1), step - low);
    }

    private static Ellipse2D disc(double x, double z, double radius) {
        return new Ellipse2D.Double(x - radius, z - radius, 2 * radius, 2 * radius);
    }

    /** Blurs along rows and swaps rows with columns, so that twice is a blur in both directions. */
    private static float[] blurredAndTurned(float[] cells) {
        float[] result = new float[cells.length];
        for (int i = 0; i < cells.length; i++) {
            int row = i / CELLS;
            for (int column = Math.max(0, i % CELLS - BLUR);
                    cells[i] > 0 && column <= Math.min(CELLS - 1, i % CELLS + BLUR);
                    column++) {
                result[column * CELLS + row] += cells[i] * (BLUR + 1 - Math.abs(column - i % CELLS));
            }
        }
        return result;
    }

    private static float[] density(LevelSize size, Stream<Sample> samples) {
        Matrix3x2d toPixels = frame(size, CELLS).toPixels();
        float[] counts = new float[CELLS * CELLS];
        samples.forEach(sample -> {
            Vector2d at = toPixels.transformPosition(new Vector2d(sample.x, sample.z));
            if (at.x >= 0 && at.y >= 0 && at.x < CELLS && at.y < CELLS) {
                counts[((int) at.y) * CELLS + (int) at.x] += (float) sample.weight;
            }
        });
        return blurredAndTurned(blurredAndTurned(counts));
    }
}
