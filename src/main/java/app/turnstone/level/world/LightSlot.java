package app.turnstone.level.world;

import app.turnstone.level.value.Rgb;
import java.util.Collections;
import java.util.List;
import org.pcollections.TreePVector;

/** The look of one time of day: a colour for each {@link Tint} and a number for each {@link Amount}. */
public record LightSlot(List<Rgb> tints, List<Float> amounts) {
    /** In stored order. */
    public enum Tint {
        SUN,
        SEA,
        FOG,
        SKY,
        SKY_EQUATOR,
        SKY_GROUND,
        AMBIENT_SKY,
        AMBIENT_EQUATOR,
        AMBIENT_GROUND,
        CLOUDS,
        RAYS,
        PARTICLES
    }

    /** In stored order; each runs from 0 to 1. */
    public enum Amount {
        INTENSITY,
        FOG,
        CLOUDS,
        SHADOWS,
        RAYS
    }

    public static final LightSlot DARK = new LightSlot(
            Collections.nCopies(Tint.values().length, Rgb.BLACK), Collections.nCopies(Amount.values().length, 0f));

    public LightSlot {
        tints = List.copyOf(tints);
        amounts = List.copyOf(amounts);
    }

    public Rgb get(Tint tint) {
        return tints.get(tint.ordinal());
    }

    public float get(Amount amount) {
        return amounts.get(amount.ordinal());
    }

    public LightSlot with(Tint tint, Rgb colour) {
        return new LightSlot(TreePVector.from(tints).with(tint.ordinal(), colour), amounts);
    }

    public LightSlot with(Amount amount, float value) {
        return new LightSlot(tints, TreePVector.from(amounts).with(amount.ordinal(), value));
    }

    /** With the values that a file of this version lacks set to what the game uses for them. */
    LightSlot asStoredIn(int version) {
        if (version < 5) {
            return with(Tint.SKY_EQUATOR, get(Tint.SKY))
                    .with(Tint.SKY_GROUND, get(Tint.SKY))
                    .with(Tint.AMBIENT_EQUATOR, get(Tint.AMBIENT_SKY))
                    .with(Tint.AMBIENT_GROUND, get(Tint.AMBIENT_SKY))
                    .with(Tint.CLOUDS, Rgb.BLACK)
                    .with(Tint.RAYS, Rgb.BLACK)
                    .with(Tint.PARTICLES, Rgb.BLACK)
                    .with(Amount.RAYS, 0);
        }
        LightSlot slot = version < 6 ? with(Tint.CLOUDS, get(Tint.FOG)) : this;
        slot = version < 9 ? slot.with(Tint.RAYS, get(Tint.SUN)).with(Amount.RAYS, 0.25f) : slot;
        return version < 10 ? slot.with(Tint.PARTICLES, get(Tint.SKY)) : slot;
    }
}
