package app.turnstone.picture.figure;

import app.turnstone.edit.place.space.Box;

/** From how far a figure is worth drawing. */
public enum Reach {
    NEAR(260),
    MIDDLE(800),
    FAR(Double.POSITIVE_INFINITY);

    private final double metres;

    Reach(double metres) {
        this.metres = metres;
    }

    static Reach of(Box box) {
        return box.radius() < 1.6 ? NEAR : box.radius() < 4.6 ? MIDDLE : FAR;
    }

    public double metres() {
        return metres;
    }
}
