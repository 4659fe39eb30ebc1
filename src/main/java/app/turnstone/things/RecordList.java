package app.turnstone.things;

import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Rows;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One file's records as they are stored, for checks that must also see those that cannot be shown as things.
 *
 * @param noun what a record is called
 * @param kind the kind of thing that a record is; a road counts as its first joint
 * @param finite whether a record's position, rotation and size are all numbers
 */
public record RecordList<R>(
        LevelFile<?> file, Rows<R> rows, String noun, Function<R, ThingKind> kind, Predicate<R> finite) {}
