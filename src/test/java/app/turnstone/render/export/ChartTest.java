package app.turnstone.render.export;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Progress;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.model.ModelSource;
import app.turnstone.things.Village;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChartTest {
    private static final int SAND = 0xC1B08E;

    private static BufferedImage chart(Level level, Catalogue catalogue) {
        return MapPicture.CHART.render(level, ModelSource.standIns(catalogue), 256, Progress.NONE);
    }

    @Test
    void lowLandIsGreenWithoutAStripOfTheMapsOwn() {
        Level low = Levels.tiny().update(LevelFile.LIGHTING, light -> light.withSeaLevel((Village.GROUND - 6) / 256));
        assertThat(chart(low, Catalogue.EMPTY).getRGB(128, 128) & 0xFFFFFF).isEqualTo(0x627556);
        Level beach = Levels.tiny().update(LevelFile.LIGHTING, light -> light.withSeaLevel((Village.GROUND - 1) / 256));
        assertThat(chart(beach, Catalogue.EMPTY).getRGB(128, 128) & 0xFFFFFF).isEqualTo(SAND);
    }

    @Test
    void aRoadAssetChoosesItsColour(@TempDir Path temp) {
        Catalogue game = new TestGame(temp)
                .modern("Lane", 40, "RoadAsset", "Width 24\nDepth 1\nChart Street")
                .load();
        Level level =
                RoadEdits.draw(Levels.tiny(), List.of(Village.at(-100, 0), Village.at(100, 0)), 0, TestGame.guid(40));
        assertThat(chart(level, game).getRGB(128, 128) & 0xFFFFFF).isEqualTo(0xBFBFBF);
    }
}
