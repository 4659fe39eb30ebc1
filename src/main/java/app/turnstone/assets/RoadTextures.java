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
import java.util.OptionalInt;
import java.util.WeakHashMap;

/** How many road materials a level really has: one for each texture of its Roads.unity3d, whatever Roads.dat lists. */
public final class RoadTextures {
    private static final Map<Blob, OptionalInt> COUNTED = Collections.synchronizedMap(new WeakHashMap<>());

    private RoadTextures() {}

    /** Where the bundle is absent or cannot be read, the entries of Roads.dat, of which the game saves one for each texture. */
    public static int count(Level level) {
        return COUNTED.computeIfAbsent(level.get(LevelFile.ROAD_BUNDLE), RoadTextures::read)
                .orElse(level.get(LevelFile.ROAD_MATERIALS).entries().size());
    }

    private static OptionalInt read(Blob file) {
        try (Bundle bundle = new Unpacking(any -> List.of(), 1).open(Container.read(file), "", Progress.NONE)) {
            return OptionalInt.of((int) bundle.entries().stream()
                    .filter(entry -> entry.kind() == ObjectClass.TEXTURE)
                    .count());
        } catch (IOException | UncheckedIOException | BundleException e) {
            return OptionalInt.empty();
        }
    }
}
