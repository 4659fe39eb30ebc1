package app.turnstone.patch;

import app.turnstone.base.Blob;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file that was created, deleted or replaced whole. Null stands for no file. */
record FileDelta(
        String path,
        @PatchCodec.ByName @Nullable Blob before,
        @PatchCodec.ByName @Nullable Blob after) implements Delta {
    static Delta between(LevelFile<?> file, Level a, Level b) {
        return new FileDelta(file.path(), content(a, file), content(b, file));
    }

    /** Compares by name, since the content that another program has replaced can no longer be read. */
    static Optional<Delta> ofCarried(LevelFile<?> file, Level a, Level b) {
        Blob before = content(a, file);
        Blob after = content(b, file);
        return same(before, after) ? Optional.empty() : Optional.of(new FileDelta(file.path(), before, after));
    }

    private static boolean same(@Nullable Blob a, @Nullable Blob b) {
        return a == b
                || (a != null
                        && b != null
                        && a.size() == b.size()
                        && ContentRef.of(a).equals(ContentRef.of(b)));
    }

    private static @Nullable Blob content(Level level, LevelFile<?> file) {
        return level.has(file) ? Formats.encode(level.part(file)) : null;
    }

    @Override
    public Level applyTo(Level level) {
        LevelFile<?> file = LevelFile.of(path);
        require(same(content(level, file), before));
        return after == null ? level.without(file) : level.withPart(Formats.decode(file, after));
    }

    @Override
    public Stream<Blob> contents() {
        return Stream.ofNullable(after);
    }

    @Override
    public Delta inverse() {
        return new FileDelta(path, after, before);
    }
}
