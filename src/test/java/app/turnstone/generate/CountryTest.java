package app.turnstone.generate;

import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A test that builds with the models of {@link TestCountry}. */
public abstract class CountryTest {
    protected static ModelSource models;

    @BeforeAll
    static void install(@TempDir Path temp) throws IOException {
        models = TestCountry.models(temp);
    }

    protected static Site site(Level level) {
        return Site.of(level, models);
    }

    protected static Vec3 on(Level level, double x, double z) {
        return Vec3.of(x, level.ground().heightAt(x, z), z);
    }
}
