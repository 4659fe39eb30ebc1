package app.turnstone.check.assets;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.RoadMaterials;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InvisibleRoadsTest {
    @Test
    void copyingTheTexturesLeavesRoadsAsWideAsTheyWereLaid(@TempDir Path temp) throws IOException {
        RoadMaterials.Entry highway = new RoadMaterials.Entry(8, 3, 0.2f, 0.1f, true);
        Path donor = Levels.write(
                        Levels.tiny()
                                .with(LevelFile.ROAD_BUNDLE, Bytes.utf8("UnityRaw"))
                                .with(LevelFile.ROAD_MATERIALS, new RoadMaterials(2, List.of(highway, highway))),
                        temp.resolve("Donor"))
                .folder();
        Level level = Levels.tiny()
                .update(
                        LevelFile.ROADS,
                        file -> file.withRows(file.rows()
                                .plusAll(List.of(new Road(
                                        0,
                                        false,
                                        Guid.NONE,
                                        Road.jointsThrough(List.of(Village.at(0, 0), Village.at(80, 0))))))));

        assertThat(InvisibleRoads.withBundleOf(level, donor)
                        .get(LevelFile.ROAD_MATERIALS)
                        .entries())
                .containsExactly(new RoadMaterials.Entry(4, 3, 0.5f, 0, true), highway);
    }
}
