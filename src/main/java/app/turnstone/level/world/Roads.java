package app.turnstone.level.world;

import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rows;

/** Environment/Paths.dat. The config's trains name a road by its index here. */
public record Roads(int version, Rows<Road> rows) {
    public static final Roads EMPTY = new Roads(6, Rows.empty());

    public Roads {
        Limit.require(rows.size(), Limit.SHORT, "roads");
    }

    public Roads withRows(Rows<Road> next) {
        return new Roads(version, next);
    }
}
