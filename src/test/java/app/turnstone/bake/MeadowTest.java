package app.turnstone.bake;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.cli.Run;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test of a subclass the meadow's game. */
abstract class MeadowTest {
    @TempDir
    Path temp;

    Catalogue catalogue;
    ModelSource models;

    private ModelLibrary library;

    @BeforeEach
    void install() throws IOException {
        catalogue = Meadow.game(temp.resolve("game")).load();
        library = ModelLibrary.in(temp.resolve("models"));
        models = ModelSource.of(library, catalogue, Progress.NONE);
    }

    @AfterEach
    void close() {
        library.close();
    }

    Run run(Object... args) {
        return Run.of(
                temp.resolve("home"),
                Stream.concat(Stream.of(args), Stream.of("--game", temp.resolve("game")))
                        .toArray());
    }
}
