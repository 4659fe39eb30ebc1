package app.turnstone.model.shape;

import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.unity.Lamp;
import java.util.List;

/** What one asset looks like: upright, in metres, around the point where it is placed. Shared by all its things. */
public final class Model {
    /** The levels of detail, the finest first. */
    public enum Detail {
        FINE,
        /** The last of the model's own levels. */
        COARSE,
        /** A few triangles, for where it is a few pixels large. */
        DISTANT
    }

    private final Shape fine;
    private final Shape coarse;
    private final Shape distant;
    private final boolean fixedScale;
    private final List<Lamp> lamps;

    /** With {@code fixedScale} it has its scale already, and the game ignores that of a placed thing. */
    public Model(Shape fine, Shape coarse, Shape distant, boolean fixedScale) {
        this(fine, coarse, distant, fixedScale, List.of());
    }

    public Model(Shape fine, Shape coarse, Shape distant, boolean fixedScale, List<Lamp> lamps) {
        this.lamps = lamps;
        this.fine = fine;
        this.coarse = lighter(coarse, fine);
        this.distant = lighter(distant, this.coarse);
        this.fixedScale = fixedScale;
    }

    public static Model of(Shape only) {
        return new Model(only, only, only, false);
    }

    private static Shape lighter(Shape candidate, Shape finer) {
        return candidate.triangles() > 0 && candidate.triangles() < finer.triangles() ? candidate : finer;
    }

    public Shape shape(Detail detail) {
        return switch (detail) {
            case FINE -> fine;
            case COARSE -> coarse;
            case DISTANT -> distant;
        };
    }

    public Box box() {
        return fine.box();
    }

    /** At the finest level. */
    public int triangles() {
        return fine.triangles();
    }

    /** Such as "4.0 × 2.5 × 6.0 m, 716 triangles": its width, height and depth. */
    public String describe() {
        Vec3 size = box().size();
        return Words.format(
                box().radius() < 2 ? "%.2f × %.2f × %.2f m, %s" : "%.1f × %.1f × %.1f m, %s",
                size.x(),
                size.y(),
                size.z(),
                Words.count(triangles(), "triangle"));
    }

    public List<Lamp> lamps() {
        return lamps;
    }

    public boolean hasFixedScale() {
        return fixedScale;
    }
}
