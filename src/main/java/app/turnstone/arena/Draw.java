package app.turnstone.arena;

import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;

/**
 * What chance decides about a round before any player is placed. Round {@code number} of a seed always comes out the
 * same, on its own or as one of many.
 *
 * @param marker where the airdrop was called to, if anywhere
 * @param rest the round's remaining chance
 */
public record Draw(StartCircle start, Shrink shrink, Optional<Arena.Marker> marker, SplittableRandom rest) {
    /** {@code circle} forces the starting circle. */
    public static Draw of(Arena arena, OptionalInt circle, long seed, int number) {
        SplittableRandom random = new SplittableRandom(new SplittableRandom(seed).nextLong() + number).split();
        StartCircle start =
                arena.circles().get(circle.orElse(random.nextInt(arena.circles().size())));
        Shrink shrink = new Shrink(arena.rules(), start.circle(), random::nextDouble);
        Circle firstTarget = shrink.stages().get(0).target();
        List<Arena.Marker> markers = arena.markers().stream()
                .filter(marker -> arena.rules().airdrops() && firstTarget.admitsAirdrop(marker.position()))
                .toList();
        return new Draw(
                start,
                shrink,
                markers.isEmpty() ? Optional.empty() : Optional.of(markers.get(random.nextInt(markers.size()))),
                random);
    }

    /** The marker that a plane really flies to. */
    public Optional<Vec3> drop() {
        return marker.filter(it -> !it.tableMissing()).map(Arena.Marker::position);
    }
}
