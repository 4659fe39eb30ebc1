package app.turnstone.level.value;

import app.turnstone.base.Bytes;
import java.nio.charset.StandardCharsets;
import org.apache.commons.lang3.StringUtils;

/** A name in a binary file. It keeps its bytes, because the game cuts long names in the middle of a character. */
public record ShortText(Bytes bytes) {
    public static final int MAX_BYTES = 255;
    public static final ShortText EMPTY = new ShortText(Bytes.EMPTY);

    public ShortText {
        Limit.require(
                bytes.length(), MAX_BYTES, "bytes in the name \"" + StringUtils.abbreviate(decode(bytes), 24) + "\"");
    }

    public static ShortText of(String text) {
        return new ShortText(Bytes.utf8(text));
    }

    private static String decode(Bytes bytes) {
        return new String(bytes.array(), StandardCharsets.UTF_8);
    }

    @Override
    public String toString() {
        return decode(bytes);
    }
}
