package app.turnstone.edit.place;

import java.util.List;

/**
 * Names a thing while its level is open, across edits, undo and saves. It is not stored in any file.
 *
 * @param row the id of its record in the kind's {@link Rows}; for a joint or tangent, that of the road
 * @param part a joint's place in its road; for a tangent twice that, plus one on the next joint's side; else 0
 */
public record ThingId(Kind kind, int row, int part) {
    public ThingId(Kind kind, int row) {
        this(kind, row, 0);
    }

    /** For a thing that is not in a level yet. */
    static ThingId unplaced(Kind kind) {
        return new ThingId(kind, -1);
    }

    /** The two tangents of a road joint; nothing for other kinds. */
    public List<ThingId> handles() {
        return kind == Kind.ROAD_JOINT
                ? List.of(
                        new ThingId(Kind.ROAD_HANDLE, row, 2 * part), new ThingId(Kind.ROAD_HANDLE, row, 2 * part + 1))
                : List.of();
    }

    /** The joint that a tangent belongs to; any other thing itself. */
    public ThingId owner() {
        return kind == Kind.ROAD_HANDLE ? new ThingId(Kind.ROAD_JOINT, row, part / 2) : this;
    }
}
