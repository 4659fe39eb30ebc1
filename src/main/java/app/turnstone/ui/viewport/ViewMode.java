package app.turnstone.ui.viewport;

/** Which of the two views are on show. */
public enum ViewMode {
    WORLD("3D"),
    MAP("Map"),
    BOTH("Both");

    private final String label;

    ViewMode(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
