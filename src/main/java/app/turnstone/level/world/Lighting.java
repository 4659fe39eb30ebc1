package app.turnstone.level.world;

import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.pcollections.TreePVector;

/**
 * Environment/Lighting.dat as stored. Old versions mean something else by their fog and sea level, so read values
 * from {@link #inForce} and change them through {@link #edit}.
 *
 * @param seaLevel a fraction of 256 m; there is no sea from 0.99 up
 * @param slots dawn, midday, dusk and midnight
 */
public record Lighting(
        int version, Cycle cycle, float seaLevel, float snowLevel, Weather rain, Weather snow, List<LightSlot> slots) {
    public static final int NEWEST = 12;
    private static final float OLD_FOG_CAP = 0.33f;

    /** What the game uses without the file: a black world. */
    public static final Lighting EMPTY = new Lighting(
            NEWEST,
            new Cycle(0.2f, 0.5f, 1, 0.25f, 0),
            1,
            0,
            new Weather(true, 1, 1),
            Weather.OFF,
            Collections.nCopies(4, LightSlot.DARK));

    /**
     * The day.
     *
     * @param azimuth the yaw of the sun's path in degrees
     * @param bias the share of the cycle that is daytime
     * @param fade the length of the dawn and dusk blends, from 0 to 1
     * @param time the time shown in the game's editor: 0 is sunrise and {@code bias} is sunset
     * @param moon the phase, from 0 to 4; 2 is full
     */
    public record Cycle(float azimuth, float bias, float fade, float time, int moon) {}

    /** Whether rain or snow may occur, with factors on the gap between spells and on their length. */
    public record Weather(boolean possible, float frequency, float duration) {
        public static final Weather OFF = new Weather(false, 1, 1);
    }

    public Lighting {
        slots = List.copyOf(slots);
    }

    public Lighting withSeaLevel(float next) {
        return new Lighting(version, cycle, next, snowLevel, rain, snow, slots);
    }

    public Lighting withSnowLevel(float next) {
        return new Lighting(version, cycle, seaLevel, next, rain, snow, slots);
    }

    public Lighting withCycle(Cycle next) {
        return new Lighting(version, next, seaLevel, snowLevel, rain, snow, slots);
    }

    public Lighting withWeather(Weather nextRain, Weather nextSnow) {
        return new Lighting(version, cycle, seaLevel, snowLevel, nextRain, nextSnow, slots);
    }

    public Lighting withSlot(int index, LightSlot next) {
        return new Lighting(
                version,
                cycle,
                seaLevel,
                snowLevel,
                rain,
                snow,
                TreePVector.from(slots).with(index, next));
    }

    /** The values that the game uses, as the newest version would store them. */
    public Lighting inForce() {
        if (version >= NEWEST) {
            return this;
        }
        List<LightSlot> capped = slots.stream()
                .map(slot -> version >= 5 && slot.get(LightSlot.Amount.FOG) > OLD_FOG_CAP
                        ? slot.with(LightSlot.Amount.FOG, OLD_FOG_CAP)
                        : slot)
                .toList();
        return new Lighting(NEWEST, cycle, version < 3 ? seaLevel / 2 : seaLevel, snowLevel, rain, snow, capped);
    }

    /** Changes the values in force. The file keeps its version if that can hold the result. */
    public Lighting edit(UnaryOperator<Lighting> change) {
        Lighting before = inForce();
        Lighting after = change.apply(before);
        List<LightSlot> raw = IntStream.range(0, slots.size())
                .mapToObj(i -> after.fog(i) == before.fog(i)
                        ? after.slots.get(i).with(LightSlot.Amount.FOG, fog(i))
                        : after.slots.get(i))
                .toList();
        float rawSea = version < 3 ? after.seaLevel * 2 : after.seaLevel;
        Lighting kept =
                new Lighting(version, after.cycle, rawSea, after.snowLevel, after.rain, after.snow, raw).asStored();
        return kept.inForce().equals(after) ? kept : after;
    }

    /** With the values that this version lacks set to what the game uses for them. */
    public Lighting asStored() {
        Weather storedRain = version < 7 ? Weather.OFF : version < 8 ? new Weather(rain.possible, 1, 1) : rain;
        return new Lighting(
                version,
                cycle,
                seaLevel,
                version < 2 ? 0 : snowLevel,
                storedRain,
                version < 11 ? Weather.OFF : snow,
                slots.stream().map(slot -> slot.asStoredIn(version)).toList());
    }

    private float fog(int slot) {
        return slots.get(slot).get(LightSlot.Amount.FOG);
    }
}
