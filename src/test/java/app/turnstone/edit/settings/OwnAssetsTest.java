package app.turnstone.edit.settings;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Blob;
import app.turnstone.base.EncodedText;
import app.turnstone.config.LevelConfig;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnAssetsTest {
    @Test
    void aCopyNamesTheBundleThatItsSourcesPathsMeant(@TempDir Path temp) {
        Catalogue game = new TestGame(temp)
                .file("Bundles/MasterBundle.dat", "Asset_Bundle_Name core.masterbundle\nAsset_Prefix Assets/Core")
                .modern(
                        "Calm",
                        41,
                        "LevelAsset",
                        "Death_Music other.masterbundle:End.ogg\nLoading_Screen_Music\n[\n{\nLoop Music/Calm.ogg\n}\n]")
                .load();
        Level level = Levels.tiny()
                .update(LevelFile.CONFIG, config -> config.set("Asset", LevelConfig.assetReference(TestGame.guid(41))));
        Blob copy = OwnAssets.createLevelAsset(level, game, "Isle")
                .carriedUnder("Bundles/")
                .values()
                .iterator()
                .next();
        assertThat(EncodedText.decode(copy.read(9999)).text())
                .contains("\"core.masterbundle:Music/Calm.ogg", "\"other.masterbundle:End.ogg");
    }
}
