package app.turnstone.ui.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.base.Digest;
import app.turnstone.base.Images;
import app.turnstone.edit.terrain.GreyImage;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.render.export.MapPicture;
import app.turnstone.store.LevelTemplate;
import app.turnstone.ui.WindowTest;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TerrainToolsTest extends WindowTest {

    @Test
    void sculptsPaintsAndCutsEachInOneStepAndUndoesExactly() throws IOException {
        Path folder = open("Map", Levels.tiny());
        Map<String, Digest> original = Levels.digests(folder);
        clickWhenShown("#view-map");

        clickWhenShown("#group-land");
        dragOnMap(0, 0, 60, 0);
        clickOn("#tool-paint");
        dragOnMap(100, -100, 140, -100);
        clickOn("#tool-holes");
        clickOn(onMap(150, 150));

        assertThat(steps()).containsExactly("Raise the ground", "Paint the ground", "Cut holes");
        Ground ground = level().ground();
        assertThat(ground.heightAt(0, 0)).isGreaterThan(LevelTemplate.GROUND + 0.5);
        assertThat((double) SpawnKind.PLAYER.points(level()).get(0).position().y())
                .isCloseTo(ground.heightAt(0, 0), within(0.05));
        assertThat(ground.tileAt(100, -100).splats().weight(Ground.cell(924), Ground.cell(100), 3))
                .isGreaterThan(100);
        assertThat(ground.isSolid(150, 150)).isFalse();
        assertThat(Levels.crackedSamples(ground)).isZero();
        save();
        interact(() -> shell.workspace().jumpTo(0));
        save();
        assertThat(Levels.digests(folder)).isEqualTo(original);
    }

    @Test
    void choosesATilesMaterialByNameAndRemovesTheTile() throws IOException {
        open("Map", Levels.tiny());
        clickWhenShown("#view-map");
        clickWhenShown("#group-land");
        clickWhenShown("#tool-tiles");
        clickOn(onMap(100, -100));

        clickOn("#tile-layer-0");
        fill("#picker-query", "peaks quarry");
        push(KeyCode.ENTER);
        await(
                "the material",
                () -> shell.currentMap()
                        .level()
                        .ground()
                        .tileAt(100, -100)
                        .materials()
                        .get(0)
                        .equals(TerrainMaterials.named("Peaks_Quarry_00")));
        clickOn("#tile-toggle");

        assertThat(steps()).containsExactly("Set a material of tile 0, -1", "Remove tile 0, -1");
        assertThat(level().ground().tiles()).hasSize(3);
    }

    @Test
    void importsAHeightmapAndDrawsTheChartAfterAPreview() throws IOException {
        open("Map", Levels.tiny());
        Path file = Files.write(
                temp.resolve("half.png"),
                GreyImage.of(2, 2, (x, y) -> GreyImage.WHITE / 2)
                        .encode("flat.png", ByteOrder.BIG_ENDIAN)
                        .array());

        perform("Import a heightmap…");
        fill("#heightmap-file", '"' + file.toString() + '"');
        fill("#height-low", "0");
        fill("#height-high", "200");
        answer("Import");
        await("the import", () -> Math.abs(shell.currentMap().level().ground().heightAt(5, 5) - 100) < 0.05);
        perform("Draw the map's pictures…");
        answer("Use ours in the map");

        await("the picture", () -> shell.currentMap().level().has(MapPicture.SATELLITE.file()));
        assertThat(Images.decode(level().get(MapPicture.SATELLITE.file()), 9999).getWidth())
                .isEqualTo(512);
    }
}
