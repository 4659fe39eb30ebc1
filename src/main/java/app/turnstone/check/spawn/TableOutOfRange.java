package app.turnstone.check.spawn;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rows;
import app.turnstone.things.ThingKind;
import app.turnstone.things.indexed.TableSet;
import java.util.List;

/** Points that name a table which does not exist. */
public final class TableOutOfRange extends Rule {
    public TableOutOfRange() {
        super(
                RuleId.SPAWN_TABLE_RANGE,
                "Spawn points without a table",
                LevelFile.Kind.ITEM_TABLES,
                LevelFile.Kind.ITEM_POINTS,
                LevelFile.Kind.ZOMBIE_TABLES,
                LevelFile.Kind.ZOMBIE_POINTS,
                LevelFile.Kind.VEHICLES,
                LevelFile.Kind.ANIMALS);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        for (SpawnKind kind : List.of(SpawnKind.ITEM, SpawnKind.ZOMBIE, SpawnKind.VEHICLE, SpawnKind.ANIMAL)) {
            int tables = TableSet.of(subject.level(), kind).size();
            Rows<SpawnPoint> points = kind.points(subject.level());
            List<Integer> rows = points.ids()
                    .filter(id -> points.get(id).table() >= tables)
                    .boxed()
                    .toList();
            if (!rows.isEmpty()
                    && (kind == SpawnKind.ZOMBIE
                            ? subject.canRead(LevelFile.ZOMBIE_TABLES)
                            : subject.canRead(kind.tablesFile().orElseThrow()))) {
                List<Integer> named = rows.stream()
                        .map(id -> points.get(id).table())
                        .distinct()
                        .sorted()
                        .toList();
                int highest = named.get(named.size() - 1);
                Problem problem = error(
                                kind.pointsFile(),
                                are(rows.size(), PointRule.noun(kind)) + " of table " + Words.some(named, 4)
                                        + ", and the map has " + Words.count(tables, "table") + ", counted from 0",
                                "The game throws an exception on each, which in its editor aborts the load")
                        .at(Place.of(ThingKind.of(kind), rows));
                found.add((highest < Limit.BYTE
                                ? problem.cure("Add empty tables for them", level -> withTables(level, kind, highest))
                                : problem)
                        .offer(
                                "Remove the points",
                                level -> level.update(
                                        kind.pointsFile(),
                                        file -> file.withPoints(file.points()
                                                .removeIf(point -> point.table()
                                                        >= TableSet.of(level, kind)
                                                                .size())))));
            }
        }
    }

    private static Level withTables(Level level, SpawnKind kind, int highest) {
        Level next = level;
        for (int index = TableSet.of(level, kind).size(); index <= highest; index++) {
            next = TableEdits.create(next, kind, "Lost table " + index);
        }
        return next;
    }
}
