package app.turnstone.level.world;

import app.turnstone.level.value.Rows;

/** Level/Buildables.dat. */
public record Buildables(int version, Rows<Buildable> rows) {
    public static final Buildables EMPTY = new Buildables(12, Rows.empty());

    public Buildables withRows(Rows<Buildable> next) {
        return new Buildables(version, next);
    }
}
