package app.turnstone.config;

import java.util.Optional;

/**
 * An entry among the gameplay overrides that does not do what it says.
 *
 * @param suggestion for a near miss, the key that was probably meant
 */
public record OverrideFlag(Scope scope, String key, Kind kind, String reason, Optional<String> suggestion) {
    public enum Kind {
        SKIPPED,
        /** Ends the dictionary: the game drops it and every entry after it. */
        DROPS_REST,
        /** Comes after such an entry. */
        DROPPED,
        /** Applied, but perhaps not as meant. */
        DOUBTFUL
    }

    OverrideFlag(Scope scope, String key, Kind kind, String reason) {
        this(scope, key, kind, reason, Optional.empty());
    }
}
