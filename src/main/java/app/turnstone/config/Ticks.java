package app.turnstone.config;

import app.turnstone.base.Words;
import java.util.Optional;

/** What the settings that count ticks come to in play, for a player without skills. */
public final class Ticks {
    private static final double PER_MINUTE = 750;

    private Ticks() {}

    /** Such as "40.1 min from full to empty". Empty for a setting that counts no ticks. */
    public static Optional<String> describe(GameplayKey key, Gameplay settings) {
        return minutes(key, settings)
                .map(minutes -> minutes + " "
                        + switch (key.field()) {
                            case "Food_Use_Ticks", "Water_Use_Ticks" -> "until empty";
                            case "Virus_Use_Ticks" -> "from infection to no immunity";
                            case "Health_Regen_Ticks" -> "to heal 100 health";
                            case "Bleed_Regen_Ticks", "Leg_Regen_Ticks" -> "until it has healed";
                            default -> "from 100 health to death";
                        });
    }

    /** Such as "40.1 min". */
    public static Optional<String> minutes(GameplayKey key, Gameplay settings) {
        if (!key.name().endsWith("_Ticks")) {
            return Optional.empty();
        }
        long steps = switch (key.field()) {
            case "Food_Use_Ticks" -> settings.uint("Players.Food_Default") % 256;
            case "Water_Use_Ticks" -> settings.uint("Players.Water_Default") % 256;
            case "Virus_Use_Ticks" -> Math.max(0, settings.uint("Players.Virus_Infect") - 1);
            case "Bleed_Regen_Ticks", "Leg_Regen_Ticks" -> 1;
            default -> 100;
        };
        return Optional.of(Words.format("%,.1f min", steps * (settings.uint(key.name()) + 1.0) / PER_MINUTE));
    }
}
