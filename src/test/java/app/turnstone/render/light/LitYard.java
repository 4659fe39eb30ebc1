package app.turnstone.render.light;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.world.Lighting;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.model.TestModels;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A flat map with the test cottage at its middle and a road east of it, where the sun rises in the west. */
public record LitYard(Level level, ModelSource models) {
    /** At nine, the cottage's shadow reaches 18.5 m east of its middle. */
    public static Level level(Catalogue catalogue) {
        Level level = TestModels.level(
                catalogue,
                TestModels.at(catalogue, TestModels.HOUSE, 0, 0),
                TestModels.at(catalogue, TestModels.TREE, -40, 0));
        return RoadEdits.draw(level, List.of(Village.at(30, -60), Village.at(30, 60)), 0, Guid.NONE)
                .update(LevelFile.LIGHTING, light -> light.withCycle(new Lighting.Cycle(90, 0.5f, 0.1f, 0.25f, 0)));
    }

    public static LitYard in(Path folder, ModelLibrary library) throws IOException {
        Catalogue catalogue = TestModels.install(folder, 0).load();
        return new LitYard(level(catalogue), ModelSource.of(library, catalogue, Progress.NONE));
    }

    public static int brightness(int colour) {
        return (colour >> 16 & 255) + (colour >> 8 & 255) + (colour & 255);
    }
}
