package app.turnstone.level;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.config.ConfigDocument;
import org.jspecify.annotations.Nullable;

/**
 * What a level has for one file: it is present, absent or unreadable.
 *
 * @param value for an absent file, what the game uses in its place; for an unreadable one, what could be read of it
 * @param kept bytes that the value does not stand for: those after the last field, or the whole of an unreadable file
 */
public record Part<T>(
        LevelFile<T> file,
        T value,
        boolean exists,
        @Nullable Damage damage,
        Blob kept) {
    public static <T> Part<T> present(LevelFile<T> file, T value) {
        return new Part<>(file, value, true, null, Bytes.EMPTY);
    }

    public static <T> Part<T> absent(LevelFile<T> file, T value) {
        return new Part<>(file, value, false, null, Bytes.EMPTY);
    }

    public static <T> Part<T> unreadable(LevelFile<T> file, T value, Damage damage, Blob content) {
        return new Part<>(file, value, true, damage, content);
    }

    /** Config.json with this text: unreadable where the game would reject it. */
    public static Part<ConfigDocument> ofConfig(ConfigDocument document) {
        return document.rejection()
                .map(why -> new Damage(
                        LevelFile.CONFIG.path(),
                        why.offset(),
                        "line " + why.line() + ", column " + why.column() + ": " + why.cause(),
                        false))
                .map(damage -> unreadable(LevelFile.CONFIG, document, damage, document.bytes()))
                .orElseGet(() -> present(LevelFile.CONFIG, document));
    }

    public boolean isReadable() {
        return damage == null;
    }
}
