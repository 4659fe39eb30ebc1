package app.turnstone.format;

import app.turnstone.level.Damage;
import app.turnstone.level.LevelFile;
import java.util.Objects;

/** The bytes do not follow the format. */
final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int offset;

    Malformed(int offset, String cause) {
        super(cause, null, false, false);
        this.offset = offset;
    }

    Damage in(LevelFile<?> file) {
        return new Damage(file.path(), offset, Objects.requireNonNull(getMessage()), false);
    }
}
