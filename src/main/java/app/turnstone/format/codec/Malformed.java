package app.turnstone.format.codec;

import app.turnstone.level.Damage;
import app.turnstone.level.LevelFile;
import java.util.Objects;

/** The bytes do not follow the format. */
public final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long offset;

    public Malformed(long offset, String cause) {
        super(cause, null, false, false);
        this.offset = offset;
    }

    public Damage in(LevelFile<?> file) {
        return new Damage(file.path(), offset, Objects.requireNonNull(getMessage()), false);
    }
}
