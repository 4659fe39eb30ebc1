package app.turnstone.check.spawn;

import app.turnstone.base.Guid;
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
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.world.NavBounds;
import app.turnstone.things.ThingKind;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What a zombie table or an area promises, and the game does not do. */
public final class IgnoredZombieSettings extends Rule {
    public IgnoredZombieSettings() {
        super(
                RuleId.ZOMBIE_IGNORED_SETTING,
                "Zombie settings that the game ignores",
                LevelFile.Kind.ZOMBIE_TABLES,
                LevelFile.Kind.ZOMBIE_POINTS,
                LevelFile.Kind.NAV_BOUNDS,
                LevelFile.Kind.NAV_ZOMBIES);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        List<ZombieTable> tables = level.get(LevelFile.ZOMBIE_TABLES).tables();
        for (int i = 0; i < tables.size(); i++) {
            int index = i;
            ZombieTable table = tables.get(i);
            if (table.mega()
                    && Guid.parse(table.difficulty().toString())
                            .filter(guid -> !guid.isNone())
                            .isPresent()) {
                found.add(notice(
                                LevelFile.ZOMBIE_TABLES,
                                "The mega table \"" + table.name() + "\" has a difficulty asset",
                                "The game ignores it: a mega is never a boss or any other kind")
                        .about(table.uniqueId())
                        .at(new Place.SpawnTables(SpawnKind.ZOMBIE))
                        .offer(
                                "Take the difficulty asset off",
                                next -> TableEdits.changeZombie(
                                        next, index, old -> old.withDifficulty(ShortText.EMPTY))));
            }
        }
        Rows<SpawnPoint> points = SpawnKind.ZOMBIE.points(level);
        NavBounds bounds = level.get(LevelFile.NAV_BOUNDS);
        points.ids()
                .boxed()
                .filter(id -> points.get(id).table() < tables.size())
                .collect(Collectors.groupingBy(
                        id -> bounds.areaOf(points.get(id).position()).orElse(-1), TreeMap::new, Collectors.toList()))
                .tailMap(0)
                .forEach((area, all) -> {
                    List<Integer> megas = all.stream()
                            .filter(id -> tables.get(points.get(id).table()).mega())
                            .toList();
                    // A few mega points among many others only vary where the one appears.
                    if (megas.size() > 1
                            && 2 * megas.size() > all.size()
                            && level.get(LevelFile.NAV_ZOMBIES).get(area).maxZombies() > 1) {
                        found.add(notice(
                                        LevelFile.ZOMBIE_POINTS,
                                        "Navigation area " + area + " has " + megas.size() + " mega points among its "
                                                + all.size(),
                                        "An area holds one mega at a time, so the others stay empty")
                                .about("area " + area)
                                .at(Place.of(ThingKind.ZOMBIE_SPAWN, megas))
                                .offerRemoval("Remove them"));
                    }
                });
    }
}
