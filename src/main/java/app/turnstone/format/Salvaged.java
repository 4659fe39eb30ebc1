package app.turnstone.format;

/**
 * What could be made of a damaged file.
 *
 * @param records how many were recognised
 * @param lost empty where nothing was
 */
public record Salvaged<T>(T value, int records, String kept, String lost) {
    /** As sentences for the user. */
    public String describe() {
        return "Kept: " + kept + ". Lost: " + (lost.isEmpty() ? "nothing" : lost) + ".";
    }
}
