package app.turnstone.level.world;

import app.turnstone.level.value.Rows;

/**
 * Terrain/Trees.dat. The writer moves up to version 6 or 7 by itself where it must. Version 8, the first with
 * rotation and scale, takes the assets to reach, so an edit has to set it.
 */
public record Trees(int version, Rows<Tree> rows) {
    public static final Trees EMPTY = new Trees(8, Rows.empty());

    public Trees withRows(Rows<Tree> next) {
        return new Trees(version, next);
    }

    public boolean storesTransforms() {
        return version >= 8;
    }
}
