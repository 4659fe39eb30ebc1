package app.turnstone.things;

import java.util.List;

/**
 * Names a thing while its level is open, across edits, undo and saves. It is not stored in any file.
 *
 * @param row the id of its record in the kind's {@link Rows}; for a joint or tangent, that of the road
 * @param part a joint's place in its road; for a tangent twice that, plus one on the next joint's side; else 0
 */
public record ThingId(ThingKind kind, int row, int part) {
    public ThingId(ThingKind kind, int row) {
        this(kind, row, 0);
    }

    /** For a thing that is not in a level yet. */
    static ThingId unplaced(ThingKind kind) {
        return new ThingId(kind, -1);
    }

    /** The two tangents of a road joint; nothing for other kinds. */
    public List<ThingId> handles() {
        return kind == ThingKind.ROAD_JOINT
                ? List.of(
                        new ThingId(ThingKind.ROAD_HANDLE, row, 2 * part),
                        new ThingId(ThingKind.ROAD_HANDLE, row, 2 * part + 1))
                : List.of();
    }

    /** The joint that a tangent belongs to; any other thing itself. */
    public ThingId owner() {
        return kind == ThingKind.ROAD_HANDLE ? new ThingId(ThingKind.ROAD_JOINT, row, part / 2) : this;
    }
}
