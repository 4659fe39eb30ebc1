package app.turnstone.render.figure;

import app.turnstone.geometry.Box;

/** From how far a figure is worth drawing. */
public enum DrawDistance {
    NEAR(260, 45),
    MIDDLE(800, 90),
    FAR(Double.POSITIVE_INFINITY, 150);

    private final double metres;

    private final double fine;

    DrawDistance(double metres, double fine) {
        this.fine = fine;
        this.metres = metres;
    }

    static DrawDistance of(Box box) {
        return box.radius() < 1.6 ? NEAR : box.radius() < 4.6 ? MIDDLE : FAR;
    }

    public double metres() {
        return metres;
    }

    /** A distance as a multiple of that up to which such a figure deserves its finest detail. */
    public double remoteness(double distance) {
        return distance / fine;
    }
}
