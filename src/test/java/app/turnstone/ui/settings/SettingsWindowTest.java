package app.turnstone.ui.settings;

import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Bytes;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.LevelConfig;
import app.turnstone.level.Level;
import app.turnstone.level.Part;
import app.turnstone.store.find.Installation;
import app.turnstone.ui.WindowTest;
import app.turnstone.ui.shell.Dock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A window with a small game of our own, and shorthand for filling in the designer's forms. */
abstract class SettingsWindowTest extends WindowTest {
    @Override
    protected Installation installation() {
        TestGame game = new TestGame(temp.resolve("game"))
                .item(4, "Long Rifle")
                .item(6, "Rifle Magazine")
                .item(15, "Medkit")
                .table(70, "Clinic", SpawnEntry.item(15, 3), SpawnEntry.item(999, 1))
                .asset("Steam_Engine", "Type Vehicle\nID 186\nEngine Train")
                .modern("Frosty", 20, "TagAsset", "")
                .modern("Tundra", 21, "LevelAsset", "Tags\n[\n" + TestGame.guid(20) + "\n]");
        return new Installation(Optional.of(game.folder()), List.of(), List.of(), Set.of());
    }

    Path open(Level level, String config, Dock page) throws IOException {
        Path folder = open("Isle", level.withPart(Part.ofConfig(ConfigDocument.parse(Bytes.utf8(config)))));
        goTo(page);
        return folder;
    }

    LevelConfig config() {
        return level().config();
    }
}
