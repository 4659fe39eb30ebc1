package app.turnstone.arena;

import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.PlayArea;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells how single rounds of an arena end. */
final class Endings {
    private final Arena arena;
    private final Survey.Request request;
    private final Ground ground;
    private final Water water;
    private final PlayArea bounds;
    private final Optional<Limits.Area> meant;
    private final List<Volume> lethal;
    private final boolean stuck;

    Endings(Arena arena, Survey.Request request) {
        Level level = arena.level();
        int circle = request.circle().orElse(0);
        if (circle < 0 || circle >= arena.circles().size()) {
            throw new Refusal("There is no circle " + circle + ": they are numbered from 0 to "
                    + (arena.circles().size() - 1));
        }
        this.arena = arena;
        this.request = request;
        ground = level.ground();
        water = Water.of(level);
        bounds = PlayArea.of(level);
        meant = arena.limits().area();
        lethal = level.volumes(ItemType.KILL, item -> item.bool("Kill_Players"));
        stuck = arena.rules().minTeams() == 0
                || RoundBreak.hasNullLoadout(level.config())
                || RoundBreak.neverStarts(arena, request.players(), request.teams());
    }

    Outcome of(int number) {
        Draw draw = Draw.of(arena, request.circle(), request.seed(), number);
        Shrink shrink = draw.shrink();
        Circle end = shrink.end();
        Set<Mishap> mishaps =
                Double.isFinite(shrink.closesAt()) ? at(end.x(), end.z()) : EnumSet.of(Mishap.NEVER_CLOSES);
        int stranded = request.players() - draw.start().eligible().size();
        if (stranded > 0) {
            mishaps.add(Mishap.SHORT_OF_SPAWNS);
        }
        if (shrink.collapses()) {
            mishaps.add(Mishap.COLLAPSE);
        }
        if (draw.drop().isEmpty()) {
            mishaps.add(Mishap.NO_AIRDROP);
        }
        boolean hangs = stuck
                || (stranded >= arena.rules().minTeams()
                        && (request.teams() == request.players()
                                || play(number, true).hangs()));
        boolean unknownFloor = mishaps.contains(Mishap.OVER_WATER)
                && arena.floors().unknownNear(end.x(), end.z()).findAny().isPresent();
        if (unknownFloor) {
            mishaps.remove(Mishap.OVER_WATER);
        }
        return new Outcome(
                number,
                draw.start().index(),
                hangs ? Double.POSITIVE_INFINITY : shrink.closesAt(),
                end.x(),
                end.z(),
                mishaps,
                unknownFloor);
    }

    Round play(int number, boolean playersRun) {
        return new Round(
                arena,
                new Round.Players(request.players(), request.teams(), playersRun),
                request.circle(),
                request.seed(),
                number);
    }

    /** Whether a player who is placed here can neither live nor get to the others. */
    boolean isUnsafe(Vec3 spawn) {
        return !bounds.contains(spawn.x(), spawn.y(), spawn.z())
                || (bounds.legacyWalls() && spawn.y() < 0)
                || lethal.stream().anyMatch(volume -> volume.contains(spawn));
    }

    /** For someone who stands on the ground there, or over water on a floor. */
    private Set<Mishap> at(double x, double z) {
        double bed = ground.heightAt(x, z);
        double y = water.contains(x, bed, z)
                ? arena.floors()
                        .at(x, z)
                        .filter(floor -> floor > bed && !water.contains(x, floor, z))
                        .min()
                        .orElse(bed)
                : bed;
        Set<Mishap> found = EnumSet.noneOf(Mishap.class);
        if (water.contains(x, y, z)) {
            found.add(Mishap.OVER_WATER);
        }
        if (!bounds.contains(x, y + 1, z)) {
            found.add(Mishap.OUT_OF_BOUNDS);
        }
        if (lethal.stream().anyMatch(volume -> volume.contains(x, y + 1, z))) {
            found.add(Mishap.IN_KILL_VOLUME);
        }
        if (meant.isPresent() && !meant.get().contains(x, z)) {
            found.add(Mishap.OUTSIDE_PLAY_AREA);
        }
        return found;
    }
}
