package app.turnstone.model;

import app.turnstone.level.Level;
import app.turnstone.model.site.Site;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A test that builds with the models of {@link TestTown}. */
public abstract class TownTest {
    protected static final double GROUND = Village.GROUND;
    protected static ModelSource models;

    @BeforeAll
    static void install(@TempDir Path temp) throws IOException {
        models = TestTown.models(temp);
    }

    protected static Site site(Level level) {
        return Site.of(level, models);
    }

    protected static ThingId object(int row) {
        return new ThingId(ThingKind.OBJECT, row);
    }
}
