package app.turnstone.arena;

import app.turnstone.config.Gameplay;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** What stands in for rounds on survival and horde maps. */
public final class OtherModes {
    public static final int SECONDS_BETWEEN_WAVES = 10;

    private static final int DAY_SECONDS = 3600;

    /** A survival airdrop, called so many seconds of running time after the world began. No plane comes without a flight. */
    public record Drop(long time, Vec3 marker, Optional<Flight> flight) {}

    private OtherModes() {}

    /** The first drops of a survival world; none where they are off or the map has no marker. */
    public static List<Drop> airdrops(Arena map, Gameplay settings, long seed, int count) {
        SplittableRandom random = new SplittableRandom(seed);
        double least = settings.number("Events.Airdrop_Frequency_Min");
        double most = settings.number("Events.Airdrop_Frequency_Max");
        List<Drop> drops = new ArrayList<>();
        long time = 0;
        while (map.rules().airdrops() && !map.markers().isEmpty() && drops.size() < count) {
            time += (long) Math.max(0, (least + (most - least) * random.nextDouble()) * DAY_SECONDS);
            Arena.Marker marker = map.markers().get(random.nextInt(map.markers().size()));
            drops.add(new Drop(
                    time,
                    marker.position(),
                    marker.tableMissing()
                            ? Optional.empty()
                            : Optional.of(Flight.draw(marker.position(), map.rules(), random))));
        }
        return drops;
    }

    /** The zombies in a horde wave, counted from 1. */
    public static int waveSize(int wave) {
        return (int) Math.ceil((wave + 5) * Math.sqrt(wave + 5));
    }
}
