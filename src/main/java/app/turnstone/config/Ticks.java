package app.turnstone.config;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import java.util.Optional;

/** What the settings that count ticks come to in play, for a player without skills. */
public final class Ticks {
    private static final double PER_MINUTE = 750;

    private Ticks() {}

    /** Such as "a full bar lasts 40.1 min". Empty for a setting that counts no ticks. */
    public static Optional<String> describe(GameplayKey key, Gameplay settings) {
        if (!counts(key)) {
            return Optional.empty();
        }
        return Optional.of(switch (key.field()) {
                    case "Food_Use_Ticks", "Water_Use_Ticks" -> "a full bar lasts ";
                    case "Virus_Use_Ticks" -> "immunity lasts ";
                    case "Health_Regen_Ticks" -> "full healing in ";
                    case "Bleed_Regen_Ticks", "Leg_Regen_Ticks" -> "heals in ";
                    default -> "kills in ";
                }
                + Words.format("%,.1f min", steps(key, settings) * (settings.uint(key.name()) + 1.0) / PER_MINUTE)
                        .replace(".0 ", " "));
    }

    static boolean counts(GameplayKey key) {
        return key.name().endsWith("_Ticks");
    }

    /** The setting for which {@link #describe} comes nearest to this time. */
    static long forSeconds(GameplayKey key, Gameplay settings, double seconds) {
        if (steps(key, settings) == 0) {
            throw new Refusal("That bar starts empty, so no time can be set for it. Type a number of ticks");
        }
        return Math.max(0, Math.round(seconds / 60 * PER_MINUTE / steps(key, settings)) - 1);
    }

    private static long steps(GameplayKey key, Gameplay settings) {
        return switch (key.field()) {
            case "Food_Use_Ticks" -> settings.uint("Players.Food_Default") % 256;
            case "Water_Use_Ticks" -> settings.uint("Players.Water_Default") % 256;
            case "Virus_Use_Ticks" -> Math.max(0, settings.uint("Players.Virus_Infect") - 1);
            case "Bleed_Regen_Ticks", "Leg_Regen_Ticks" -> 1;
            default -> 100;
        };
    }
}
