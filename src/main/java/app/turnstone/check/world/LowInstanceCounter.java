package app.turnstone.check.world;

import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.level.value.Rows;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.LevelObjects;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The next objects placed in the game's editor would repeat ids. */
public final class LowInstanceCounter extends Rule {
    private Rows<LevelObject> seen = Rows.empty();

    /** The highest id in use. */
    private long ceiling;

    public LowInstanceCounter() {
        super(RuleId.RECORD_LOW_ID_COUNTER, "An id counter that has fallen behind", LevelFile.Kind.OBJECTS);
    }

    /** Old-style objects move into Objects.dat under their own ids. */
    static long freeId(Level level) {
        return Math.max(
                level.get(LevelFile.OBJECTS).freeInstanceId(),
                1
                        + level.hierarchy().items(ItemType.WORLD_OBJECT).stream()
                                .mapToLong(HierarchyItem::instanceId)
                                .max()
                                .orElse(0));
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        LevelObjects objects = subject.level().get(LevelFile.OBJECTS);
        Rows<LevelObject> rows = objects.rows();
        int[] changed = Rows.changedIds(seen, rows).toArray();
        boolean highestGone =
                IntStream.of(changed).anyMatch(row -> id(seen.find(row)) == ceiling && id(rows.find(row)) != ceiling);
        ceiling = Math.max(
                highestGone ? 0 : ceiling,
                (highestGone ? rows.ids() : IntStream.of(changed))
                        .mapToLong(row -> id(rows.find(row)))
                        .max()
                        .orElse(0));
        seen = rows;
        if (objects.version() >= 9 && ceiling > 0 && ceiling >= objects.nextInstanceId()) {
            found.add(notice(
                            LevelFile.OBJECTS,
                            "The next object gets instance id " + objects.nextInstanceId() + ", but ids up to "
                                    + ceiling + " are in use",
                            "Objects placed in the game's editor may repeat ids, and saved games then mix up their state")
                    .offer(
                            "Raise the counter",
                            level -> level.update(
                                    LevelFile.OBJECTS, file -> file.withRows(file.rows(), freeId(level)))));
        }
    }

    private static long id(@Nullable LevelObject object) {
        return object == null || object.isPlaceholder() || object.instanceId() == Scalars.U32_MAX
                ? 0
                : object.instanceId();
    }
}
