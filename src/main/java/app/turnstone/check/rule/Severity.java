package app.turnstone.check.rule;

import java.util.Locale;

/** Worst first. */
public enum Severity {
    /** The game would reject it, lose it or hang on it. */
    ERROR,
    /** It loads, but hardly does what was meant. */
    WARNING,
    /** Worth a look, and often deliberate. */
    NOTICE;

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
