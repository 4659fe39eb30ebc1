package app.turnstone.operation.populate;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.example.ExampleLibrary;
import app.turnstone.example.Examples;
import app.turnstone.model.ModelSource;
import app.turnstone.store.find.Installation;
import java.nio.file.Path;
import java.util.List;

/**
 * Which maps to learn from: the game's own, and first those in {@code like}.
 *
 * @param installed the assets of the game and the Workshop, without any map's
 * @param requiresMods whether assets of Workshop items may be used, which the map then requires
 */
public record ExampleChoice(
        ExampleLibrary library, Installation installation, Catalogue installed, List<Path> like, boolean requiresMods) {
    /** {@code models} are those of the map that is worked on, and wait for their bundles. */
    public Examples read(ModelSource models, Progress progress) {
        return new Examples(library.read(installation, like, installed, models::with, progress), models, requiresMods);
    }

    static String describe(Examples examples) {
        return "The examples came from " + Words.some(examples.sources(), 8);
    }
}
