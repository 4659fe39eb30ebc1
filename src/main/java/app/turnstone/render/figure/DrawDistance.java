package app.turnstone.render.figure;

import app.turnstone.geometry.Box;

/** From how far a figure is worth drawing. */
public enum DrawDistance {
    NEAR(260),
    MIDDLE(800),
    FAR(Double.POSITIVE_INFINITY);

    private final double metres;

    DrawDistance(double metres) {
        this.metres = metres;
    }

    static DrawDistance of(Box box) {
        return box.radius() < 1.6 ? NEAR : box.radius() < 4.6 ? MIDDLE : FAR;
    }

    public double metres() {
        return metres;
    }
}
