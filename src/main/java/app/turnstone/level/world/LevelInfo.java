package app.turnstone.level.world;

import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;

/**
 * Level.dat.
 *
 * @param creator the author's Steam id, unsigned
 */
public record LevelInfo(int version, long creator, LevelSize size, LevelType type) {
    public static final LevelInfo EMPTY = new LevelInfo(2, 0, LevelSize.MEDIUM, LevelType.SURVIVAL);

    public LevelInfo withSize(LevelSize next) {
        return new LevelInfo(version, creator, next, type);
    }

    public LevelInfo withType(LevelType next) {
        return new LevelInfo(version, creator, size, next);
    }

    public LevelInfo withCreator(long steamId) {
        return new LevelInfo(version, steamId, size, type);
    }
}
