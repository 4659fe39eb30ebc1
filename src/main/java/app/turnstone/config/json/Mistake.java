package app.turnstone.config.json;

import app.turnstone.base.Refusal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The first thing in a text that stops it from being read. The message names the cause in plain words. */
public final class Mistake extends Refusal {
    private static final long serialVersionUID = 1;

    /** Replaces the characters from {@code start} up to {@code end}. */
    public record Fix(int start, int end, String replacement) {}

    private final int index;
    private final boolean unsupported;
    private final transient @Nullable Fix fix;

    private Mistake(int index, String cause, boolean unsupported, @Nullable Fix fix) {
        super(cause);
        this.index = index;
        this.unsupported = unsupported;
        this.fix = fix;
    }

    public Mistake(int index, String cause) {
        this(index, cause, false, null);
    }

    /** A form that the game may well read, but we do not. */
    public static Mistake unsupported(int index, String cause) {
        return new Mistake(index, cause, true, null);
    }

    /** The same mistake with its cure, for cases where what was meant is beyond doubt. */
    public Mistake fixedBy(int start, int end, String replacement) {
        return new Mistake(index, Refusal.describe(this), unsupported, new Fix(start, end, replacement));
    }

    /** The character at which it was noticed. */
    public int index() {
        return index;
    }

    public boolean isUnsupported() {
        return unsupported;
    }

    public Optional<Fix> fix() {
        return Optional.ofNullable(fix);
    }
}
