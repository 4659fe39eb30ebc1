package app.turnstone.config;

/** The game's three difficulties. */
public enum Difficulty {
    EASY,
    NORMAL,
    HARD;

    /** The dictionary of overrides that applies on this difficulty alone. */
    public Scope scope() {
        return Scope.valueOf(name());
    }

    public String label() {
        return scope().label();
    }
}
