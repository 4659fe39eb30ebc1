package app.turnstone.ui.things;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Images;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.TestModels;
import app.turnstone.render.export.MapPicture;
import app.turnstone.render.figure.Layer;
import app.turnstone.store.find.Installation;
import app.turnstone.things.NewThings;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import app.turnstone.things.indexed.TableLists;
import app.turnstone.things.indexed.TableSet;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.ViewMode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TreeView;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class ModelsWindowTest extends ThingsWindowTest {
    private Catalogue catalogue;

    @Override
    protected Installation installation() throws IOException {
        TestGame game = TestModels.install(temp.resolve("game"), 0);
        catalogue = game.load();
        return new Installation(Optional.of(game.folder()), List.of(), List.of(), Set.of());
    }

    private void openWith(Thing... things) throws IOException {
        open("Models", TestModels.level(catalogue, things));
        await(
                "the models",
                () -> views.drawnLevel().figures().provisional().isEmpty()
                        && views.drawnLevel().things().catalogue().hasGame()
                        && !shell.game().models().isLoading());
    }

    private static Vec3 above(double x, double height, double z) {
        return Village.at(x, z).withY(Village.GROUND + height);
    }

    private static boolean isRoof(Color colour) {
        return colour.getBlue() > colour.getGreen() + 0.25;
    }

    private List<String> selected() {
        return onFx(() -> views.editing().selected().stream().map(Thing::label).toList());
    }

    @Test
    void modelsShowInBothViewsAClickGoesThroughTheDoorwayAndTheyCanBeSwitchedOff() throws IOException {
        openWith(
                TestModels.at(catalogue, TestModels.HOUSE, 0, 0),
                TestModels.at(catalogue, TestModels.GIANT, 0, 0),
                TestModels.at(catalogue, TestModels.BROKEN, 60, 0));
        interact(() -> views.world().orElseThrow().place(above(0, 4, -30), 0, 0));
        assertThat(pixel(above(-6, 4, -5))).matches(wall -> wall.getRed() > wall.getGreen() + 0.2);
        interact(() -> views.settings().show(Layer.PLAYERS, false));
        click(above(0, 0.5, 0));
        assertThat(selected()).containsExactly("Giant");
        click(above(-7, 6, -5));
        assertThat(selected()).containsExactly("Cottage");
        assertThat(lookup("Model: 20.0 × 8.5 × 10.2 m, 48 triangles").tryQuery())
                .isPresent();

        perform("Draw the map's pictures…");
        fire("#picture-from-view");
        fire("#picture-satellite");
        fire("#picture-chart");
        answer("Use ours in the map");
        await("the preview", () -> shell.currentMap().level().has(MapPicture.PREVIEW.file()));
        assertThat(Images.decode(level().get(MapPicture.PREVIEW.file()), 999).getRGB(120, 90))
                .matches(wall -> (wall >> 16 & 255) > (wall >> 8 & 255) + 50);

        interact(() -> views.editing()
                .edit(
                        "Lift",
                        things -> things.transform(
                                views.editing().selection().ids(), pose -> pose.moved(new Vec3(0, 3, 40)))));
        assertThat(lookup("#edit-above").queryTextInputControl().getText()).isEqualTo("3");
        assertThat(pixel(above(-6, 8, 35)))
                .as("drawn where it went")
                .matches(wall -> wall.getRed() > wall.getGreen() + 0.2);
        assertThat(pixel(above(-9, 1, -5)))
                .as("and not where it was")
                .matches(grass -> grass.getGreen() > grass.getRed());

        interact(() -> {
            views.editing().selection().set(List.of());
            shell.docks().show(Dock.PROBLEMS);
        });
        await(
                "the damaged bundle",
                () -> lookup("#problems")
                        .<TreeView<?>>tryQuery()
                        .filter(tree -> tree.getRoot().getChildren().stream()
                                .anyMatch(group -> group.getValue()
                                        .toString()
                                        .contains("core.masterbundle of the game is damaged")))
                        .isPresent());
        look(ViewMode.MAP);
        assertThat(pixel(above(6, 0, 42))).matches(ModelsWindowTest::isRoof);
        interact(() -> shell.actions().perform(ActionId.SHOW_MODELS));
        assertThat(pixel(above(6, 0, 42))).matches(colour -> !isRoof(colour));
    }

    @Test
    void thePaletteHasThumbnailsFavouritesRecentsFiltersAndAnEyedropper() throws IOException {
        Thing house = TestModels.at(catalogue, TestModels.HOUSE, -40, 0);
        openWith(house.withPose(house.pose().withScale(Vec3.all(1.5))));
        look(ViewMode.WORLD);
        interact(() -> {
            shell.docks().show(Dock.PALETTE);
        });
        interact(() -> lookup("#palette-size").<ComboBox<String>>query().setValue("Large"));
        await(
                "one tile with a picture",
                () -> tiles() == 1
                        && lookup("#asset-palette .image-view").queryAllAs(ImageView.class).stream()
                                .anyMatch(view -> view.getImage() != null && view.getOpacity() == 1));
        clickWhenShown(".palette-tile .tile-star");
        interact(() -> lookup("#palette-size").<ComboBox<String>>query().setValue("Any size"));
        await("every tile", () -> tiles() > 10);
        showSection("Favourites");
        await("the favourite", () -> tiles() == 1);
        showSection("Recently chosen");
        await("no recent tile", () -> tiles() == 0);

        fire("#group-buildings");
        fire("#tool-eyedropper");
        click(above(-40, 12.7, 0));
        click(Village.at(40, 0));
        assertThat(onFx(() -> views.editing().things().all(ThingKind.OBJECT).toList()))
                .hasSize(2)
                .allMatch(thing -> thing.pose().scale().x() == 1.5f);
        fill("#palette-search", "cot");
        await("the recent tile", () -> tiles() == 1);
    }

    private int tiles() {
        return lookup("#asset-palette").<ListView<List<?>>>query().getItems().stream()
                .mapToInt(List::size)
                .sum();
    }

    private void showSection(String name) {
        interact(() -> {
            ComboBox<Object> sections = lookup("#palette-section").query();
            sections.setValue(sections.getItems().stream()
                    .filter(section -> section.toString().equals(name))
                    .findFirst()
                    .orElseThrow());
        });
    }

    @Test
    void thePaletteShowsAModelAndItsTextAndSelectsAllPlaced() throws IOException {
        openWith(
                TestModels.at(catalogue, TestModels.HOUSE, 0, 0),
                TestModels.at(catalogue, TestModels.HOUSE, 50, 0),
                TestModels.at(catalogue, TestModels.TREE, 0, 50));
        interact(() -> shell.docks().show(Dock.PALETTE));
        fill("#palette-search", "cottage");
        await(
                "the search",
                () -> lookup("#asset-palette").queryListView().getItems().size() == 1);
        clickWhenShown(".tile-info");
        await(
                "the picture",
                () -> lookup("#asset-picture").queryAs(ImageView.class).getImage() != null);
        assertThat(lookup("#asset-facts").queryAs(Label.class).getText())
                .contains("48 triangles", "the game, in core.masterbundle");
        assertThat(lookup("#asset-text").queryTextInputControl().getText()).contains("Type Large", "A snug one");
        fire("#select-placed");
        assertThat(selected()).containsExactly("Cottage", "Cottage");
    }

    @Test
    void aSelectedSpawnShowsItsVehicleAndADragOfThousandsShowsTheirModels() throws IOException {
        openWith(Stream.generate(() -> TestModels.at(catalogue, TestModels.HOUSE, -40, 0))
                .limit(EditableThings.MANY + 1)
                .toArray(Thing[]::new));
        interact(() -> views.editing().edit("Car", things -> {
            Level level = TableLists.add(
                    things.level(),
                    SpawnKind.VEHICLE,
                    new SpawnTable(
                            Rgb.WHITE,
                            ShortText.of("Cars"),
                            0,
                            List.of(new SpawnTable.Tier(ShortText.of("All"), 1, List.of(TestModels.CAR_ID)))));
            return things.on(level)
                    .add(List.of(NewThings.spawn(
                                    level,
                                    SpawnKind.VEHICLE,
                                    TableSet.of(level, SpawnKind.VEHICLE).size() - 1)
                            .movedTo(Village.at(30, -60))))
                    .level();
        }));
        interact(() -> {
            views.world().orElseThrow().place(above(30, 2, -75), 0, 0);
            views.editing().selection().set(Village.ids(views.editing().level(), ThingKind.VEHICLE_SPAWN));
        });
        settle();
        await("the car", () -> !shell.game().models().isLoading());
        assertThat(pixel(above(28.6, 2.5, -64))).matches(paint -> paint.getRed() > paint.getBlue() + 0.3);

        interact(() -> {
            views.world().orElseThrow().place(above(0, 200, -100), 0, 62);
            views.editing().selection().set(Village.ids(views.editing().level(), ThingKind.OBJECT));
        });
        settle();
        Level before = level();
        aim(screen(Village.at(-40, 0))).press(MouseButton.PRIMARY);
        aim(screen(Village.at(50, 0)));
        WaitForAsyncUtils.waitForFxEvents();
        assertThat(pixel(above(44, 8.5, -3))).matches(ModelsWindowTest::isRoof);
        assertThat(level()).isSameAs(before);
        push(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
        assertThat(pixel(above(44, 8.5, -3))).matches(colour -> !isRoof(colour));
    }
}
