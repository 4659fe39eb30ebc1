package app.turnstone.edit.terrain;

import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.Erosion;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Occupancy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.SimplexNoise;
import org.joml.Vector2d;

/** One press, drag and release of a terrain brush.  */
public final class Stroke {
    /** The inverse of raising is lowering; of noise, denting; of painting, erasing; and of cutting holes, filling them. */
    public enum Mode {
        RAISE("Raise"),
        FLATTEN("Flatten"),
        SMOOTH("Smooth"),
        NOISE("Noise"),
        RAMP("Ramp"),
        ERODE("Erode"),
        TERRACE("Terrace"),
        PAINT("Paint"),
        BLEND("Smooth paint"),
        HOLES("Holes");

        private final String label;

        Mode(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** Which way flattening may move the ground. */
    public enum Way {
        BOTH("Raise and lower"),
        RAISE("Only raise"),
        LOWER("Only lower");

        private final String label;

        Way(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }

        /** The height that ground should go to. */
        double towards(double height, double target) {
            return this == BOTH ? target : this == RAISE ? Math.max(height, target) : Math.min(height, target);
        }
    }

    /** The metres that a full-strength dab raises the ground by. */
    private static final double RISE = 2;

    private static final double NOISE_WAVELENGTH = 28;
    /** Over how many metres a stroke fades in beside ground that is spared. */
    private static final double EASE = 12;

    private static final int SPACING = HeightTile.SPACING;

    private final Mode mode;
    private final Dab brush;
    private final boolean inverse;
    private final PaintRule paint;
    private final Vec3 origin;
    private final Level base;
    private TerrainDraft draft;
    private Way way = Way.BOTH;
    private double terrace = 6;
    private Optional<Occupancy> spared = Optional.empty();
    private int dabs;

    /** {@code origin} is where the stroke began: its height is the one to flatten to, and a ramp starts there. */
    public Stroke(Level level, Mode mode, Dab brush, boolean inverse, PaintRule paint, Vec3 origin) {
        this.mode = mode;
        this.brush = brush;
        this.inverse = inverse;
        this.paint = paint;
        this.origin = origin;
        draft = new TerrainDraft(level);
        base = draft.level();
    }

    /** Lets flattening move the ground one way only. */
    public Stroke only(Way allowed) {
        way = allowed;
        return this;
    }

    /** Makes terraces so many metres high. */
    public Stroke stepping(double metres) {
        terrace = metres;
        return this;
    }

    /** Leaves the ground under roads and buildings as it is. */
    public Stroke sparing(Occupancy occupancy) {
        spared = Optional.of(occupancy);
        return this;
    }

    /** The name of its undo step. */
    public String name() {
        return switch (mode) {
            case RAISE -> inverse ? "Lower the ground" : "Raise the ground";
            case BLEND -> "Smooth the paint";
            case FLATTEN, SMOOTH, ERODE, TERRACE -> mode.label + " the ground";
            case NOISE -> "Roughen the ground";
            case RAMP -> "Build a ramp";
            case PAINT -> inverse ? "Erase a ground material" : "Paint the ground";
            case HOLES -> inverse ? "Fill holes" : "Cut holes";
        };
    }

    /** One whole dab, and the level after it. */
    public Level dab(double x, double z) {
        dab(x, z, 1);
        return level();
    }

    /** The level with the stroke so far. */
    public Level level() {
        return draft.level();
    }

    /** A share of a dab, from 0 to 1. For a ramp, this is its far end, and replaces the last one. */
    public void dab(double x, double z, double amount) {
        double rate = brush.strength() * amount;
        double sign = inverse ? -1 : 1;
        switch (mode) {
            case RAISE -> reshape(x, z, (i, j, height, weight) -> height + sign * RISE * rate * weight);
            case FLATTEN ->
                reshape(
                        x,
                        z,
                        (i, j, height, weight) -> height + (way.towards(height, origin.y()) - height) * rate * weight);
            case SMOOTH ->
                reshape(x, z, (i, j, height, weight) -> height + (meanAround(i, j, height) - height) * rate * weight);
            case NOISE ->
                reshape(
                        x,
                        z,
                        (i, j, height, weight) -> height
                                + sign
                                        * RISE
                                        / 2
                                        * rate
                                        * weight
                                        * SimplexNoise.noise((float) (i * SPACING / NOISE_WAVELENGTH), (float)
                                                (j * SPACING / NOISE_WAVELENGTH)));
            case RAMP -> ramp(x, z);
            case ERODE -> erode(x, z, rate);
            case TERRACE ->
                reshape(
                        x,
                        z,
                        (i, j, height, weight) -> height
                                + (Erosion.terraced(
                                                        draft.start()
                                                                .heightAt((double) i * SPACING, (double) j * SPACING),
                                                        terrace)
                                                - height)
                                        * rate
                                        * weight);
            case BLEND -> cover(x, z, (i, j, weight) -> draft.blend(i, j, rate * weight));
            case PAINT ->
                cover(x, z, (i, j, weight) -> {
                    double paintShare =
                            rate * weight * paint.share(draft.start(), (i + 0.5) * SPACING, (j + 0.5) * SPACING);
                    if (inverse) {
                        draft.fade(i, j, paint.material(), paintShare);
                    } else {
                        draft.paint(i, j, paint.material(), paintShare);
                    }
                });
            case HOLES -> cover(x, z, (i, j, weight) -> draft.setHole(i, j, !inverse));
        }
    }

    private interface Reshape {
        double height(int i, int j, double height, double weight);
    }

    private interface Cover {
        void cell(int i, int j, double weight);
    }

    private record Pending(int i, int j, double height) {}

    /** Reads all the samples before it writes any, so that smoothing does not smear in one direction. */
    private void reshape(double x, double z, Reshape change) {
        List<Pending> pending = new ArrayList<>();
        Share free = freedom(x, z, x, z);
        around(x, z, x, z, (i, j) -> {
            double weight =
                    brush.weight(Vector2d.distance(x, z, (double) i * SPACING, (double) j * SPACING)) * free.at(i, j);
            if (weight > 0) {
                pending.add(new Pending(i, j, change.height(i, j, draft.height(i, j), weight)));
            }
        });
        pending.forEach(sample -> draft.setHeight(sample.i, sample.j, sample.height));
    }

    private interface Share {
        double at(int i, int j);
    }

    /** From 0 at a sample that is spared to 1 well away from any. */
    private Share freedom(double x0, double z0, double x1, double z1) {
        HeightField clear = spared.map(occupancy -> occupancy.clearances(grid(x0, z0, x1, z1), EASE))
                .orElse(null);
        return (i, j) -> clear == null ? 1 : Noise.step(0, EASE, clear.at((double) i * SPACING, (double) j * SPACING));
    }

    private HeightField grid(double x0, double z0, double x1, double z1) {
        return HeightField.over(
                Box.of(Stream.of(Vec3.of(x0, 0, z0), Vec3.of(x1, 0, z1))).grown(brush.radius() + 2 * SPACING), SPACING);
    }

    private void erode(double x, double z, double rate) {
        HeightField field = grid(x, z, x, z);
        double middle = draft.start().heightAt(x, z);
        field.within(field.area(), index -> {
            double height = draft.height(
                    (int) Math.round(field.x(index) / SPACING), (int) Math.round(field.z(index) / SPACING));
            field.values[index] = (float) (Double.isNaN(height) ? middle : height);
        });
        Erosion.weather(field, field::isEdge, 0.3, dabs++ / 8, Progress.NONE);
        reshape(
                x,
                z,
                (i, j, height, weight) ->
                        height + (field.at((double) i * SPACING, (double) j * SPACING) - height) * rate * weight);
    }

    private void cover(double x, double z, Cover cover) {
        around(x, z, x, z, (i, j) -> {
            boolean underCentre = i == (int) Math.floor(x / SPACING) && j == (int) Math.floor(z / SPACING);
            double weight =
                    underCentre ? 1 : brush.weight(Vector2d.distance(x, z, (i + 0.5) * SPACING, (j + 0.5) * SPACING));
            if (weight > 0) {
                cover.cell(i, j, weight);
            }
        });
    }

    private void ramp(double x, double z) {
        draft = new TerrainDraft(base);
        double endHeight = draft.start().heightAt(x, z);
        Share free = freedom(origin.x(), origin.z(), x, z);
        Vector2d line = new Vector2d(x - origin.x(), z - origin.z());
        around(origin.x(), origin.z(), x, z, (i, j) -> {
            Vector2d arm = new Vector2d((double) i * SPACING - origin.x(), (double) j * SPACING - origin.z());
            double along = Math.max(0, Math.min(1, arm.dot(line) / Math.max(1e-9, line.lengthSquared())));
            double weight = brush.weight(arm.distance(line.x * along, line.y * along)) * free.at(i, j);
            if (weight > 0 && line.length() >= SPACING) {
                double height = draft.height(i, j);
                draft.setHeight(i, j, height + (origin.y() + (endHeight - origin.y()) * along - height) * weight);
            }
        });
    }

    /** A large brush looks further afield, or it would take for ever to smooth anything of its own size. */
    private double meanAround(int i, int j, double own) {
        int reach = (int) Math.max(1, brush.radius() / 48);
        double sum = 0;
        for (int n = 0; n < 9; n++) {
            int step = n % 2 == 0 ? 1 : reach;
            double height = draft.height(i + (n % 3 - 1) * step, j + (n / 3 - 1) * step);
            sum += Double.isNaN(height) ? own : height;
        }
        return sum / 9;
    }

    private void around(double x0, double z0, double x1, double z1, TileWalk.Visitor visitor) {
        int first = (int) Math.floor((Math.min(x0, x1) - brush.radius()) / SPACING);
        for (int j = (int) Math.floor((Math.min(z0, z1) - brush.radius()) / SPACING);
                j * (double) SPACING <= Math.max(z0, z1) + brush.radius();
                j++) {
            for (int i = first; i * (double) SPACING <= Math.max(x0, x1) + brush.radius(); i++) {
                visitor.visit(i, j);
            }
        }
    }
}
