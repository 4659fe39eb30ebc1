package app.turnstone.edit.mapinfo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Images;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.LevelConfig;
import app.turnstone.edit.settings.ConfigEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;

class MapTextTest {
    private static Level with(Level level, String path, String text) {
        return level.with(LevelFile.carried(path), Bytes.utf8(text));
    }

    private static String text(Level level, String path) {
        return EncodedText.decode(level.get(LevelFile.carried(path)).read(1000)).text();
    }

    @Test
    void tipsStayInStepAcrossLanguagesAndTheConfig() {
        Level level =
                with(with(Level.EMPTY, "English.dat", "Tip_0 a\r\nTip_1 b\r\n"), "German.dat", "Tip_0 x\nTip_1 y\n");
        level = MapText.removeTip(MapText.addTip(ConfigEdits.update(level, config -> config.set("Tips", 2)), "c"), 0);
        assertThat(text(level, "English.dat")).isEqualTo("Tip_0 b\r\nTip_1 c\r\n");
        assertThat(text(level, "German.dat")).isEqualTo("Tip_0 y\nTip_1 c\n");
        assertThat(level.config().integer("Tips")).isEqualTo(2);
    }

    @Test
    void aTipThatIsWrittenButNotCountedIsNotOverwritten() {
        Level level = MapText.addTip(with(Level.EMPTY, "English.dat", "Tip_0 draft\n"), "new");
        assertThat(text(level, "English.dat")).isEqualTo("Tip_0 new\nTip_1 draft\n");
    }

    @Test
    void binaryDatFilesAreNotLanguages() {
        Level level = with(with(Level.EMPTY, "Camera.dat", "\0\1"), "Klingon.dat", "Name Qo'noS");
        assertThat(MapText.languages(level)).containsExactly("English", "Klingon");
    }

    @Test
    void theFeedbackAddressFallsBackToTheWorkshop() {
        assertThat(MapText.feedback(LevelConfig.DEFAULTS, 0)).isEmpty();
        assertThat(MapText.feedback(LevelConfig.DEFAULTS, 7)).get().asString().endsWith("/discussions/7");
        assertThat(MapText.feedback(
                        ConfigDocument.EMPTY.set("Feedback", " example.org/a ").values(), 7))
                .contains("https://example.org/a");
        assertThat(MapText.feedback(
                        ConfigDocument.EMPTY.set("Feedback", "ask me").values(), 7))
                .isEmpty();
    }

    @Test
    void screenshotsGetNamesThatTheGameAcceptsAndNeverReplaceOne() {
        Bytes png = Images.png(new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB));
        Level level = MapImages.addScreenshot(
                MapImages.addScreenshot(Level.EMPTY, "My shot?.jpeg", png), "my shot?.png", png);
        assertThat(MapImages.screenshots(level))
                .containsOnlyKeys("Screenshots/My_shot_.png", "Screenshots/my_shot__2.png");
        assertThatThrownBy(() -> MapImages.addScreenshot(level, "notes.png", Bytes.utf8("text")))
                .hasMessageContaining("not a PNG or JPEG");
    }
}
