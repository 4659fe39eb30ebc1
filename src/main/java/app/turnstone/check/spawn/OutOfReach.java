package app.turnstone.check.spawn;

import app.turnstone.assets.Catalogue;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PlayArea;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.LevelObject;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Spawns and floors where players cannot be: outside the heights of legacy borders, or over no ground. */
public final class OutOfReach extends Rule {
    private static final String HEIGHTS = "below y = 0 or above y = 1024";
    private static final String HELD = "With legacy borders players are held between those heights";

    /** An object this near, in metres, may be the floor that a spawn stands on. */
    private static final double NEAR = 64;

    /** Foundations and rocks reach this far below the floor that players walk on. */
    private static final double FOUNDATION = 4;

    public OutOfReach() {
        super(
                RuleId.SPAWN_OUT_OF_REACH,
                "Spawns and floors out of reach",
                GROUND,
                LevelFile.Kind.LIGHTING,
                LevelFile.Kind.OBJECTS,
                LevelFile.Kind.ITEM_POINTS,
                LevelFile.Kind.ZOMBIE_POINTS,
                LevelFile.Kind.VEHICLES,
                LevelFile.Kind.ANIMALS,
                LevelFile.Kind.PLAYERS);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        if (!subject.knowsGround()) {
            return;
        }
        SpawnSurroundings around = new SpawnSurroundings(level);
        for (SpawnKind kind : SpawnKind.values()) {
            List<Integer> rows = rows(level, kind, around::isOutOfReach);
            if (!rows.isEmpty()) {
                boolean players = kind == SpawnKind.PLAYER;
                Problem problem = problem(
                                players ? Severity.ERROR : Severity.WARNING,
                                kind.pointsFile(),
                                are(rows.size(), PointRule.noun(kind)) + " " + HEIGHTS + ", "
                                        + where(
                                                rows.size(),
                                                kind.points(level)
                                                        .get(rows.get(0))
                                                        .position()),
                                HELD
                                        + (players
                                                ? ", so they appear standing on nothing"
                                                : ", and cannot get to what spawns there")
                                        + ". Shift the map up, or move the points")
                        .about("height")
                        .at(Place.of(ThingKind.of(kind), rows));
                found.add(removable(problem.with(Fix.WITHOUT_LEGACY_BORDERS)));
            }
        }
        checkFooting(subject, found);
        Rows<LevelObject> objects = level.get(LevelFile.OBJECTS).rows();
        List<Integer> floors = !PlayArea.of(level).legacyWalls()
                ? List.of()
                : objects.ids()
                        .filter(id -> objects.get(id).position().y() < -FOUNDATION
                                && around.isMeantToBeVisited(objects.get(id).position()))
                        .boxed()
                        .toList();
        if (!floors.isEmpty()) {
            found.add(warning(
                            LevelFile.OBJECTS,
                            are(floors.size(), "object") + " in the open or in a cave below y = 0, "
                                    + where(
                                            floors.size(),
                                            objects.get(floors.get(0)).position()),
                            "With legacy borders players cannot go below y = 0, so they cannot walk on a floor there")
                    .at(Place.of(ThingKind.OBJECT, floors))
                    .with(Fix.WITHOUT_LEGACY_BORDERS));
        }
    }

    /** A tile that only has to be listed again is another rule's. */
    private void checkFooting(Subject subject, List<Problem> found) {
        Level level = subject.level();
        List<Integer> rows = !subject.canRead(LevelFile.OBJECTS)
                ? List.of()
                : rows(
                        level,
                        SpawnKind.PLAYER,
                        at -> at.isFinite()
                                && level.ground().tileAt(at.x(), at.z()) == null
                                && !level.has(LevelFile.heights(TileCoord.at(at.x(), at.z())))
                                && Stream.concat(
                                                level.get(LevelFile.OBJECTS).rows().stream()
                                                        .map(LevelObject::position),
                                                Stream.concat(
                                                        level.get(LevelFile.BUILDABLES).rows().stream()
                                                                .map(Buildable::position),
                                                        Stream.of(
                                                                        ItemType.WORLD_OBJECT,
                                                                        ItemType.PLAYER_CLIP,
                                                                        ItemType.TELEPORTER_ENTRANCE,
                                                                        ItemType.WATER)
                                                                .flatMap(type -> level.hierarchy().items(type).stream())
                                                                .map(HierarchyItem::position)))
                                        .noneMatch(other -> Math.hypot(other.x() - at.x(), other.z() - at.z()) < NEAR));
        if (!rows.isEmpty()) {
            found.add(removable(error(
                            LevelFile.PLAYERS,
                            are(rows.size(), "player spawn") + " over no ground and near no object, "
                                    + where(
                                            rows.size(),
                                            SpawnKind.PLAYER
                                                    .points(level)
                                                    .get(rows.get(0))
                                                    .position()),
                            "Players who appear there have nothing to stand on")
                    .about("footing")
                    .at(Place.of(ThingKind.PLAYER_SPAWN, rows))));
        }
    }

    /** Arena spawns count only on an arena. */
    private static List<Integer> rows(Level level, SpawnKind kind, Predicate<Vec3> wrong) {
        Rows<SpawnPoint> points = kind.points(level);
        boolean arena = level.info().type() == LevelType.ARENA;
        return points.ids()
                .filter(id -> (arena || !points.get(id).alternate())
                        && wrong.test(points.get(id).position()))
                .boxed()
                .toList();
    }

    private static Problem removable(Problem problem) {
        return problem.offer(
                "Remove them",
                level -> new Things(level, Catalogue.EMPTY).remove(((Place.Placed) problem.place()).ids()));
    }
}
