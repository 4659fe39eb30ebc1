package app.turnstone.assets;

import app.turnstone.base.Blob;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.unity.Bundle;
import app.turnstone.unity.Unpacking;
import app.turnstone.unity.file.BundleException;
import app.turnstone.unity.file.Container;
import app.turnstone.unity.file.ObjectClass;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** The road materials that a level really has: one for each texture of its Roads.unity3d, whatever Roads.dat lists. */
public final class RoadTextures {
    private static final Map<Blob, Optional<List<String>>> NAMES = Collections.synchronizedMap(new WeakHashMap<>());

    private RoadTextures() {}

    /** Where the bundle is absent or cannot be read, the entries of Roads.dat, of which the game saves one for each texture. */
    public static int count(Level level) {
        return names(level)
                .map(List::size)
                .orElse(level.get(LevelFile.ROAD_MATERIALS).entries().size());
    }

    /** Those of its textures, in order; nothing where the bundle is absent or cannot be read. */
    public static Optional<List<String>> names(Level level) {
        return NAMES.computeIfAbsent(level.get(LevelFile.ROAD_BUNDLE), RoadTextures::read);
    }

    private static Optional<List<String>> read(Blob file) {
        try (Bundle bundle = new Unpacking(any -> List.of(), 1).open(Container.read(file), "", Progress.NONE)) {
            return Optional.of(bundle.entries().stream()
                    .filter(entry -> entry.kind() == ObjectClass.TEXTURE)
                    .map(Bundle.Entry::name)
                    .toList());
        } catch (IOException | UncheckedIOException | BundleException e) {
            return Optional.empty();
        }
    }
}
