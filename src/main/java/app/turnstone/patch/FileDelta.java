package app.turnstone.patch;

import app.turnstone.base.Blob;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import org.jspecify.annotations.Nullable;

/** A file that was created, deleted or replaced whole. Null stands for no file. */
record FileDelta(
        String path,
        @PatchCodec.ByName @Nullable Blob before,
        @PatchCodec.ByName @Nullable Blob after) implements Delta {
    static Delta between(LevelFile<?> file, Level a, Level b) {
        return new FileDelta(file.path(), content(a, file), content(b, file));
    }

    private static @Nullable Blob content(Level level, LevelFile<?> file) {
        return level.has(file) ? Formats.encode(level.part(file)) : null;
    }

    @Override
    public Level applyTo(Level level) {
        LevelFile<?> file = LevelFile.of(path);
        Blob now = content(level, file);
        require(
                (now == null || before == null)
                        ? now == before
                        : ContentRef.of(now).equals(ContentRef.of(before)));
        return after == null ? level.without(file) : level.withPart(Formats.decode(file, after));
    }

    @Override
    public Delta inverse() {
        return new FileDelta(path, after, before);
    }
}
