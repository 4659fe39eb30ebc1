package app.turnstone.arena;

import app.turnstone.config.Difficulty;
import app.turnstone.config.Gameplay;
import app.turnstone.config.Host;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelSize;

/**
 * The settings of a round, after the map's overrides.
 *
 * @param minTeams the teams needed to start a round, below which it also ends
 * @param warmUp this and the other timers are stored in a byte, so they wrap at 256
 * @param firstMove when the wall first moves
 * @param speed in metres of radius a second
 */
public record ArenaRules(
        LevelSize size,
        boolean singleplayer,
        boolean compactor,
        boolean staged,
        double speed,
        double factor,
        long minTeams,
        int warmUp,
        int firstMove,
        int pause,
        long finale,
        int intermission,
        long damage,
        double extraDamage,
        boolean airdrops,
        double planeSpeed) {
    public static ArenaRules of(Level level, Difficulty difficulty, Host host) {
        Gameplay settings = Gameplay.resolve(level.config(), difficulty, host);
        LevelSize size = level.info().size();
        long warmUp = settings.uint("Events.Arena_Clear_Timer");
        return new ArenaRules(
                size,
                host.singleplayer(),
                level.config().bool("Use_Arena_Compactor"),
                settings.bool("Events.Arena_Use_Compactor_Pause"),
                settings.number(speedKey(size)),
                settings.number("Events.Arena_Compactor_Shrink_Factor"),
                host.singleplayer() ? 1 : settings.uint("Events.Arena_Min_Players"),
                wrapped(warmUp),
                wrapped(warmUp + settings.uint("Events.Arena_Compactor_Delay_Timer")),
                wrapped(settings.uint("Events.Arena_Compactor_Pause_Timer")),
                settings.uint("Events.Arena_Finale_Timer"),
                wrapped(settings.uint("Events.Arena_Restart_Timer")),
                settings.uint("Events.Arena_Compactor_Damage"),
                settings.number("Events.Arena_Compactor_Extra_Damage_Per_Second"),
                settings.bool("Events.Use_Airdrops"),
                settings.number("Events.Airdrop_Speed"));
    }

    /** The one of the five speed settings that counts on a level of this size. */
    public static String speedKey(LevelSize size) {
        return "Events.Arena_Compactor_Speed_" + size.label();
    }

    /** The hit for someone who has been outside this long without a break. */
    public int hit(double secondsOutside) {
        return (int) Math.max(0, Math.min(255, Math.rint(damage + extraDamage * secondsOutside)));
    }

    /** The target that follows a circle, given two draws from 0 to 1. The border cuts its radius, and never moves it. */
    public Circle target(Circle origin, double turn, double reach) {
        if (!staged) {
            return new Circle(origin.x(), origin.z(), 0.5);
        }
        double radius = factor * origin.radius();
        double distance = reach * (origin.radius() - radius);
        double x = origin.x() + distance * Math.cos(2 * Math.PI * turn);
        double z = origin.z() + distance * Math.sin(2 * Math.PI * turn);
        return new Circle(x, z, Math.min(radius, size.playableHalf() - Math.max(Math.abs(x), Math.abs(z))));
    }

    private static int wrapped(long seconds) {
        return (int) (seconds % 256);
    }
}
