package app.turnstone.patch.match;

import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Optional;

/** How to recognise one kind of record in another copy of its file. */
public interface Likeness<R> {
    /** The same for all records that have no place. */
    Vec3 position(R record);

    /** Whether they differ by no more than the noise of the game's saves. */
    boolean unchanged(R a, R b);

    /** Whether one could be the other, moved or turned. */
    default boolean sameSort(R a, R b) {
        return true;
    }

    /** What a record keeps when it is moved, for one that no id follows. Nothing where a move cannot be told that way. */
    default Optional<Object> movedAs(R record) {
        return Optional.empty();
    }

    /** Whether the only one of a sort that has gone is taken for the only one that has come, however far apart they are. */
    default boolean movesFar(R record) {
        return true;
    }

    /** 0 where it has none, or where the two files' ids cannot be compared. */
    default long instanceId(R record) {
        return 0;
    }

    /** Values that an edited record is likely to have kept. Of the rest, those that share the most are paired. */
    default List<?> clues(R record) {
        return List.of();
    }

    /** A record that the game skips, and writes or drops as it likes. */
    default boolean isPlaceholder(R record) {
        return false;
    }
}
