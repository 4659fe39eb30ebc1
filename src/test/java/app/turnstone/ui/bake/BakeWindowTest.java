package app.turnstone.ui.bake;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.bake.Meadow;
import app.turnstone.base.Progress;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.render.figure.Layer;
import app.turnstone.store.find.Installation;
import app.turnstone.things.Village;
import app.turnstone.ui.WindowTest;
import app.turnstone.ui.viewport.ViewMode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

class BakeWindowTest extends WindowTest {
    @Override
    protected Installation installation() throws IOException {
        return Installation.find(
                Optional.empty(), Optional.of(Meadow.game(temp.resolve("game")).folder()));
    }

    private void showOnMap(double x, double z, double radius) {
        interact(() -> views.show(ViewMode.MAP));
        await(
                "the map to be laid out",
                () -> views.map().height() > 0 && views.map().isSettled());
        interact(() -> views.map().place(Village.at(x, z), radius));
    }

    private void choose(String box, int index) {
        await(box, () -> lookup(box).tryQuery().isPresent());
        interact(() -> lookup(box).queryComboBox().getSelectionModel().select(index));
    }

    private void bakeAllFoliage(String seed) {
        perform("Bake foliage and navigation…");
        choose("#bake-foliage", 1);
        fill("#bake-seed", seed);
        answer("Bake");
    }

    @Test
    void aBakeAsksBeforeItRemovesTrees() throws IOException {
        open("Meadow", Meadow.level());
        bakeAllFoliage("1");
        await("the first bake", () -> shell.currentMap().level().has(LevelFile.FOLIAGE));
        Level first = level();

        bakeAllFoliage("2");

        awaitText(first.get(LevelFile.TREES).rows().size() + " trees that earlier bakes placed");
        assertThat(level()).isSameAs(first);
        answer("Replace");
        await("the second bake", () -> shell.currentMap().level() != first);
    }

    @Test
    void oneBakeMakesGrassAndAMeshAskingAboutAMissingModelAndAPathGoesOverIt() throws IOException {
        Catalogue catalogue = installation().catalogue(Progress.NONE);
        Path folder = open(
                "Meadow",
                Meadow.with(
                        Meadow.with(Meadow.withArea(Meadow.level()), catalogue, Meadow.HOUSE, 32, 32),
                        catalogue,
                        Meadow.RUIN,
                        56,
                        56));
        perform("Bake foliage and navigation…");
        choose("#bake-navigation", 1);
        answer("Bake");
        awaitText("no readable model: Ruin");
        answer("Bake anyway");
        await("the bake", () -> shell.currentMap().level().has(LevelFile.navmesh(0)));
        answer("Close");
        assertThat(steps()).containsExactly("Bake foliage and navigation");
        assertThat(onFx(() -> views.settings().layers().get().shows(Layer.NAVIGATION_MESHES)))
                .isFalse();
        assertThat(Meadow.all(level(), Meadow.GRASS)).hasSize(Meadow.SIDE * Meadow.SIDE / 4);

        showOnMap(32, 32, 40);
        perform("Zombie path tool");
        clickOn(onMap(12, 31));
        clickOn(onMap(52, 31));
        Callable<Optional<String>> caption =
                () -> ((PathTool) views.tools().current().get()).result();
        await("the path", () -> caption.call().isPresent());
        assertThat(onFx(caption).orElseThrow()).matches("A zombie walks 4[3-6] m");

        save();
        assertThat(new Foliage(Levels.load(folder).level()).tiles()).hasSize(16);
        interact(shell.workspace()::undo);
        assertThat(level().has(LevelFile.FOLIAGE) || level().has(LevelFile.navmesh(0)))
                .isFalse();
    }

    @Test
    void theBrushPaintsPlacesAndErasesInOneStepEach() throws IOException {
        open("Meadow", Meadow.level());
        showOnMap(64, 64, 30);
        perform("Foliage tool");
        pick("#foliage-asset", "Grass");
        dragOnMap(64, 64, 84, 64);
        assertThat(Meadow.all(level(), Meadow.GRASS))
                .isNotEmpty()
                .noneMatch(one -> one.isBaked(0) || Math.abs(one.z(0) - 64) > 8.5);

        choose("#foliage-mode", 1);
        clickOn(onMap(80, 85));
        assertThat(Meadow.all(level(), Meadow.GRASS))
                .filteredOn(one -> one.z(0) > 80)
                .hasSize(1);

        choose("#foliage-mode", 2);
        clickOn(onMap(80, 85));
        assertThat(Meadow.all(level(), Meadow.GRASS)).isNotEmpty().noneMatch(one -> one.z(0) > 80);
        assertThat(steps()).containsExactly("Paint foliage", "Paint foliage", "Erase foliage");
    }
}
