package app.turnstone.things;

import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one kind of thing is kept in a level's files. */
interface ThingStore<T extends Thing> {
    /** The files whose change can change these things. */
    List<LevelFile<?>> files();

    RecordList<?> records(Level level);

    /** In file order, without placeholders. */
    Stream<T> all(Things in);

    @Nullable
    T find(Things in, ThingId id);

    /** Every id whose thing may differ between two versions of a level. */
    Stream<ThingId> changed(Level a, Level b);

    Level replace(Things in, List<T> things);

    Level remove(Things in, List<ThingId> ids);

    /** Appends the things under fresh ids, each of which it reports. */
    Level add(Things in, List<T> things, Consumer<ThingId> added);
}
