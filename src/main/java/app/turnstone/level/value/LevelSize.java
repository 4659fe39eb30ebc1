package app.turnstone.level.value;

import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** The five sizes of a level, in the order of their stored number. */
public enum LevelSize {
    TINY(512, 16),
    SMALL(1024, 64),
    MEDIUM(2048, 64),
    LARGE(4096, 64),
    INSANE(8192, 128);

    private final int side;
    private final int border;

    LevelSize(int side, int border) {
        this.side = side;
        this.border = border;
    }

    /** In metres; the level is centred on the origin. */
    public int side() {
        return side;
    }

    /** From the centre to the legacy border walls, in metres. */
    public int playableHalf() {
        return side / 2 - border;
    }

    public String label() {
        return StringUtils.capitalize(name().toLowerCase(Locale.ROOT));
    }
}
