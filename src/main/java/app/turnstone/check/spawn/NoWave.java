package app.turnstone.check.spawn;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.edit.placing.HordeArea;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PlayArea;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A horde map on which a wave never starts, or never ends. */
public final class NoWave extends Rule {
    public NoWave() {
        super(
                RuleId.HORDE_NO_WAVE,
                "A horde map that cannot play a wave",
                LevelFile.Kind.INFO,
                LevelFile.Kind.CONFIG,
                LevelFile.Kind.NAV_BOUNDS,
                LevelFile.Kind.NAV_ZOMBIES,
                LevelFile.Kind.ZOMBIE_POINTS,
                LevelFile.Kind.PLAYERS);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        if (level.info().type() != LevelType.HORDE
                || !subject.canRead(LevelFile.NAV_BOUNDS, LevelFile.NAV_ZOMBIES, LevelFile.ZOMBIE_POINTS)) {
            return;
        }
        NavBounds bounds = level.get(LevelFile.NAV_BOUNDS);
        Map<Integer, List<Vec3>> spawning = new TreeMap<>();
        SpawnKind.ZOMBIE.points(level).stream()
                .map(SpawnPoint::position)
                .forEach(at -> bounds.areaOf(at).stream()
                        .filter(area ->
                                level.get(LevelFile.NAV_ZOMBIES).get(area).spawnZombies())
                        .forEach(area -> spawning.computeIfAbsent(area, same -> new ArrayList<>())
                                .add(at)));
        if (spawning.isEmpty()) {
            boolean none = bounds.areas().isEmpty();
            found.add(error(
                            LevelFile.NAV_BOUNDS,
                            none
                                    ? "The horde map has no navigation area"
                                    : "No navigation area of the horde map both spawns zombies and has a zombie point",
                            none
                                    ? "No wave is ever announced"
                                    : "Wave 1 is announced, no zombie comes, and it never ends")
                    .offer("Add zombies around the player spawn", HordeArea::add));
        }
        PlayArea walls = PlayArea.of(level);
        spawning.forEach((area, points) -> {
            if (walls.legacyWalls() && points.stream().noneMatch(at -> walls.contains(at.x(), 0, at.z()))) {
                found.add(error(
                                LevelFile.NAV_BOUNDS,
                                "The zombies of navigation area " + area + " all spawn beyond the border",
                                "On a server a wave uses every area, and the next waits until every zombie is dead. Move the area, or switch its zombies off")
                        .about(area)
                        .at(new Place.Spot(points.get(0), 100)));
            }
        });
    }
}
