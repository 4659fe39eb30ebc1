package app.turnstone.patch.match;

import app.turnstone.base.Blob;
import app.turnstone.format.Formats;
import app.turnstone.format.foliage.FoliageBlob;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;

/** Compares whole files. */
public final class Parts {
    private Parts() {}

    /** Whether both levels would write the same for this file, or both lack it. */
    public static boolean same(Level a, Level b, LevelFile<?> file) {
        if (!a.differs(b, file)) {
            return true;
        }
        Part<?> one = a.part(file);
        Part<?> other = b.part(file);
        if (one.exists() != other.exists() || one.isReadable() != other.isReadable()) {
            return false;
        }
        if (one.value() instanceof FoliageBlob edited && other.value() instanceof FoliageBlob also) {
            return edited.changedSince(also).isEmpty();
        }
        boolean byValue =
                one.isReadable() && file.kind() != LevelFile.Kind.CARRIED && file.kind() != LevelFile.Kind.LEGACY_IMAGE;
        return byValue
                ? one.value().equals(other.value()) && same(one.kept(), other.kept())
                : same(Formats.encode(one), Formats.encode(other));
    }

    public static boolean same(Blob a, Blob b) {
        if (a == b || a.size() != b.size()) {
            return a == b;
        }
        if (a.stamp().isPresent() && a.stamp().equals(b.stamp())) {
            return true;
        }
        try (InputStream first = a.open();
                InputStream second = b.open()) {
            return IOUtils.contentEquals(first, second);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
