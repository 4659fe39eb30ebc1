package app.turnstone.level;

/**
 * Why a file could not be read.
 *
 * @param offset the byte at which reading went wrong
 * @param abortsLoad whether the game gives up loading the level here; on most damage it reads on, and gets nonsense
 */
public record Damage(String file, long offset, String cause, boolean abortsLoad) {
    @Override
    public String toString() {
        return file + ", byte " + offset + ": " + cause;
    }
}
