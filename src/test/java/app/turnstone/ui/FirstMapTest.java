package app.turnstone.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.assets.Asset;
import app.turnstone.assets.AssetCache;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Progress;
import app.turnstone.store.MapWriter;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import app.turnstone.things.Village;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.HeadStart;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javafx.scene.SubScene;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

/** A launch with a map, after an asset has been renamed since the last run. */
class FirstMapTest extends WindowTest {
    private final List<String> states = new CopyOnWriteArrayList<>();

    @Override
    TurnstoneApp launch(Stage stage, UserData data) throws IOException {
        TestGame install = new TestGame(temp.resolve("game")).item(4, "Old").aged();
        Installation found = Installation.find(Optional.empty(), Optional.of(install.folder()));
        new AssetCache(data.assetCache()).current(found.assetSources(), Progress.NONE);
        install.item(4, "New");
        Path map = temp.resolve("Village");
        MapWriter.create(Village.modern(), map, Progress.NONE);

        // Over the icon that the window opens with.
        new Robot().mouseMove(640, 360);
        TurnstoneApp app = new TurnstoneApp(
                stage,
                new HeadStart(data, Optional.of(found), true),
                Optional.of(new TurnstoneApp.FirstMap(map, false)));
        GameData game = app.shell().game();
        Stream.of(game.catalogueProperty(), game.loadingProperty())
                .forEach(property -> property.addListener((observed, before, now) -> states.add(
                        game.catalogue().find(IdSpace.ITEM, 4).map(Asset::name).orElse("")
                                + (game.isLoading() ? ", loading" : ""))));
        return app;
    }

    @Test
    void theLastRunsAssetsComeFirstButNeverCountAsLoaded() {
        await(
                "the assets",
                () -> shell.currentMap().ready().get() && !shell.game().isLoading());

        assertThat(states).contains("Old, loading").doesNotContain("Old").endsWith("New");
    }

    @Test
    void theMapComesIntoSight() {
        await(
                "the first picture",
                () -> shell.currentMap().ready().get()
                        && !shell.game().models().heldBack().get());

        assertThat(onFx(() -> views.world().orElseThrow().getChildren().stream()
                        .filter(SubScene.class::isInstance)
                        .toList()))
                .singleElement()
                .matches(WindowTest::isShown);
    }
}
