package app.turnstone.generate.world;

import app.turnstone.arena.Circle;
import app.turnstone.base.Progress;
import app.turnstone.config.Host;
import app.turnstone.generate.town.Town;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.reach.Access;
import app.turnstone.reach.PlayFault;
import app.turnstone.reach.Reach;
import app.turnstone.reach.Target;
import app.turnstone.reach.Travel;
import app.turnstone.things.Things;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Gives a new map its player spawns, and takes away the loot that nobody would get to. */
final class FairStarts {
    static final int ARENA_STARTS = 24;

    /** In metres from the edge of a village or a town. */
    private static final double NEAREST = 50;

    private static final double FURTHEST = 260;

    private FairStarts() {}

    /** Of twice as many places, those from which the way to food, water and a weapon is nearest to the median. */
    static Level survival(
            Level level, List<Town> towns, ModelSource models, RandomGenerator random, Progress progress) {
        int count = Math.max(8, Math.min(64, 2 * towns.size()));
        List<Town> supplied = towns.stream().anyMatch(town -> town.plan().kind().hasStreets())
                ? towns.stream().filter(town -> town.plan().kind().hasStreets()).toList()
                : towns;
        List<Vec3> places = new OpenGround(Site.of(level, models), random)
                .spread(
                        2 * count,
                        at -> OpenGround.gap(at, towns) > NEAREST && OpenGround.gap(at, supplied) < FURTHEST);
        if (places.isEmpty()) {
            return level;
        }
        Reach reach = Reach.of(withSpawns(level, places, towns, false), models, false, Optional.empty(), progress);
        Set<Vec3> trapped = reach.faults(PlayFault.Kind.TRAPPED_SPAWN).stream()
                .map(PlayFault::position)
                .collect(Collectors.toSet());
        List<Vec3> worstFirst = Travel.of(reach, "", models.catalogue(), Host.SERVER).spawns().stream()
                .map(from -> from.spawn().position())
                .filter(at -> !trapped.contains(at))
                .toList();
        int spare = Math.max(0, worstFirst.size() - count);
        return withoutUnreached(
                withSpawns(level, worstFirst.subList(spare - spare / 2, worstFirst.size() - spare / 2), towns, false),
                reach,
                models);
    }

    /** Spread over a circle, clear of its wall. */
    static Level arena(
            Level level,
            Circle circle,
            List<Town> towns,
            ModelSource models,
            RandomGenerator random,
            Progress progress) {
        List<Vec3> places = new OpenGround(Site.of(level, models), random)
                .spread(
                        ARENA_STARTS + 8,
                        at -> circle.distanceTo(at.x(), at.z()) < 0.8 * circle.radius() - 16
                                && OpenGround.gap(at, towns) > 8);
        if (places.isEmpty()) {
            return level;
        }
        Reach reach = Reach.of(withSpawns(level, places, towns, true), models, false, Optional.empty(), progress);
        Set<Vec3> trapped = reach.faults(PlayFault.Kind.TRAPPED_SPAWN).stream()
                .map(PlayFault::position)
                .collect(Collectors.toSet());
        return withoutUnreached(
                withSpawns(
                        level,
                        places.stream()
                                .filter(at -> !trapped.contains(at))
                                .limit(ARENA_STARTS)
                                .toList(),
                        towns,
                        true),
                reach,
                models);
    }

    /** In place of those of the same kind. Each faces the nearest place. */
    static Level withSpawns(Level level, List<Vec3> places, List<Town> towns, boolean arena) {
        return level.update(
                LevelFile.PLAYERS,
                file -> file.withPoints(file.points()
                        .removeIf(point -> point.alternate() == arena)
                        .plusAll(places.stream()
                                .map(at -> {
                                    Vec3 way = Collections.min(
                                                    towns,
                                                    Comparator.comparingDouble(town -> town.centre()
                                                            .minus(at)
                                                            .length()))
                                            .centre()
                                            .minus(at);
                                    return SpawnPoint.player(at, Math.toDegrees(Math.atan2(way.x(), way.z())), arena);
                                })
                                .toList())));
    }

    private static Level withoutUnreached(Level level, Reach reach, ModelSource models) {
        return new Things(level, models.catalogue())
                .remove(reach.targets().stream()
                        .filter(target -> target.kind() != Target.Kind.NPC && target.access() != Access.REACHED)
                        .map(Target::id)
                        .toList());
    }
}
