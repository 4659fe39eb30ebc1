package app.turnstone.format;

import app.turnstone.format.codec.BinaryCodec;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.level.world.LightSlot;
import app.turnstone.level.world.LightSlot.Amount;
import app.turnstone.level.world.LightSlot.Tint;
import app.turnstone.level.world.Lighting;
import app.turnstone.level.world.Lighting.Weather;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Environment/Lighting.dat. {@link Lighting#edit} decides on its version. */
final class LightingFormat extends BinaryCodec<Lighting> {
    private static final int SLOTS = 4;

    /** Before version 5, each of these is stored for all four slots in turn. */
    private static final List<Tint> OLD_TINTS = List.of(Tint.SKY, Tint.AMBIENT_SKY, Tint.FOG, Tint.SUN);

    LightingFormat() {
        super(Lighting.NEWEST);
    }

    @Override
    public Lighting read(BinaryReader in, int version) {
        Lighting.Cycle cycle = new Lighting.Cycle(in.f32(), in.f32(), in.f32(), in.f32(), in.u8());
        List<LightSlot> slots = new ArrayList<>(Collections.nCopies(SLOTS, LightSlot.DARK));
        if (version < 5) {
            OLD_TINTS.forEach(tint -> slots.replaceAll(slot -> slot.with(tint, in.rgb())));
            amounts(version).forEach(amount -> slots.replaceAll(slot -> slot.with(amount, in.f32())));
            float sea = in.f32();
            float snow = version >= 2 ? in.f32() : 0;
            slots.replaceAll(slot -> slot.with(Tint.SEA, in.rgb()));
            return new Lighting(version, cycle, sea, snow, Weather.OFF, Weather.OFF, slots).asStored();
        }
        float seaLevel = in.f32();
        float snowLevel = in.f32();
        boolean canRain = version >= 7 && in.bool();
        boolean canSnow = version >= 11 && in.bool();
        Weather rain = version >= 8 ? new Weather(canRain, in.f32(), in.f32()) : new Weather(canRain, 1, 1);
        Weather snow = version >= 11 ? new Weather(canSnow, in.f32(), in.f32()) : Weather.OFF;
        slots.replaceAll(slot -> readSlot(in, version));
        return new Lighting(version, cycle, seaLevel, snowLevel, rain, snow, slots).asStored();
    }

    private static LightSlot readSlot(BinaryReader in, int version) {
        LightSlot slot = LightSlot.DARK;
        for (Tint tint : tints(version)) {
            slot = slot.with(tint, in.rgb());
        }
        for (Amount amount : amounts(version)) {
            slot = slot.with(amount, in.f32());
        }
        return slot;
    }

    @Override
    public int versionFor(Lighting lighting) {
        return lighting.version();
    }

    @Override
    public void write(BinaryWriter out, Lighting lighting, int version) {
        Lighting.Cycle cycle = lighting.cycle();
        List<LightSlot> slots = lighting.slots();
        out.f32(cycle.azimuth())
                .f32(cycle.bias())
                .f32(cycle.fade())
                .f32(cycle.time())
                .u8(cycle.moon());
        if (version < 5) {
            OLD_TINTS.forEach(tint -> slots.forEach(slot -> out.rgb(slot.get(tint))));
            amounts(version).forEach(amount -> slots.forEach(slot -> out.f32(slot.get(amount))));
            out.f32(lighting.seaLevel()).when(version >= 2, () -> out.f32(lighting.snowLevel()));
            slots.forEach(slot -> out.rgb(slot.get(Tint.SEA)));
            return;
        }
        out.f32(lighting.seaLevel())
                .f32(lighting.snowLevel())
                .when(version >= 7, () -> out.bool(lighting.rain().possible()))
                .when(version >= 11, () -> out.bool(lighting.snow().possible()))
                .when(
                        version >= 8,
                        () -> out.f32(lighting.rain().frequency())
                                .f32(lighting.rain().duration()))
                .when(
                        version >= 11,
                        () -> out.f32(lighting.snow().frequency())
                                .f32(lighting.snow().duration()));
        for (LightSlot slot : slots) {
            tints(version).forEach(tint -> out.rgb(slot.get(tint)));
            amounts(version).forEach(amount -> out.f32(slot.get(amount)));
        }
    }

    private static List<Tint> tints(int version) {
        return List.of(Tint.values()).subList(0, version >= 10 ? 12 : version >= 9 ? 11 : version >= 6 ? 10 : 9);
    }

    private static List<Amount> amounts(int version) {
        return List.of(Amount.values()).subList(0, version >= 9 ? 5 : 4);
    }
}
