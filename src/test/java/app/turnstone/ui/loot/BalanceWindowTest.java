package app.turnstone.ui.loot;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Vec3;
import app.turnstone.loot.LootMaps;
import app.turnstone.store.find.Installation;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import app.turnstone.ui.WindowTest;
import app.turnstone.ui.shell.Dock;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Wishes for loot, through the window. */
class BalanceWindowTest extends WindowTest {
    @Override
    protected Installation installation() throws IOException {
        return new Installation(
                Optional.of(LootMaps.game(temp.resolve("game"))
                        .asset("A_Part", "Type Grip\nID 40")
                        .file("Bundles/A_Part/English.dat", "Name Rifle Grip")
                        .folder()),
                List.of(),
                List.of(),
                Set.of(),
                Optional.empty());
    }

    private void openTwoTowns() throws IOException {
        Level level = LootMaps.with(
                Levels.tiny(),
                SpawnKind.ITEM,
                72,
                IntStream.range(0, 160)
                        .mapToDouble(i -> i < 50 ? -200 + i * 0.5 : 110 + i * 0.5)
                        .toArray());
        level = new Things(LootMaps.with(level, SpawnKind.ZOMBIE, 72, 1, 2, 3, 4), Catalogue.EMPTY)
                .add(List.of(NewThings.navigationFlag()
                        .withPose(Pose.at(Village.at(0, 0)).withScale(new Vec3(100, 1, 100)))))
                .level();
        open(
                "Isle",
                level.update(
                        LevelFile.HIERARCHY,
                        all -> all.plus(List.of(
                                HierarchyItem.create(ItemType.LOCATION, Village.at(-200, 0))
                                        .with("LocationName", "West"),
                                HierarchyItem.create(ItemType.LOCATION, Village.at(200, 0))
                                        .with("LocationName", "East")))));
        await("the assets", () -> !shell.game().isLoading());
    }

    @Test
    void aPoorTownGetsTheMediansFoodWithNoFalseProblemOnTheWay() throws IOException {
        openTwoTowns();
        goTo(Dock.PLACES);
        await("the places", () -> lookup("#places").queryTableView().getItems().size() >= 4);
        TableView<Object> places = onFx(() -> lookup("#places").queryTableView());
        chooseCell(places, 3, 3);
        await(
                "the check",
                () -> lookup("#problems-status").queryLabeled().getText().matches("\\d.*"));
        Labeled status = onFx(() -> lookup("#problems-status").queryLabeled());
        List<String> counts = new CopyOnWriteArrayList<>();
        interact(() -> status.textProperty().addListener((property, before, now) -> counts.add(now)));
        Object row = onFx(() -> places.getItems().get(3));

        clickWhenShown("#places-balance");
        awaitText("Food in West, on Normal");
        answer("Apply");
        await("new figures", () -> !places.getItems().get(3).equals(row));

        assertThat(steps()).containsExactly("Balance Food");
        assertThat(onFx(() -> lookup("#places-balance").queryLabeled().getText()))
                .isEqualTo("Balance food in West…");
        assertThat(counts).isEmpty();
    }

    @Test
    void theItemsAreListedWhenPlacesHasAlreadyCountedThem() throws IOException {
        openTwoTowns();
        // A click on the tab would show Items on the way.
        perform("Balance loot by place");
        await("the places", () -> !lookup("#places").queryTableView().getItems().isEmpty());

        goTo(Dock.ITEMS);

        awaitText("Rifle (4)");
    }

    @Test
    void aGunIsFoundBeforeItsPartsAndAWishForPlacesLeadsToTheirSearch() throws IOException {
        openTwoTowns();
        push(KeyCode.CONTROL, KeyCode.K);
        enter("#palette-query", "rifle");
        clickWhenShown("#loot-balance");
        await("the dialog", () -> lookup("#balance-wish").tryQuery().isPresent());
        ComboBox<BalanceDialog.Ask> wish = onFx(() -> lookup("#balance-wish").queryComboBox());
        interact(() -> {
            wish.show();
            wish.setValue(BalanceDialog.Ask.ONLY);
            wish.hide();
        });

        assertThat(onFx(() -> wish.getScene().getFocusOwner().getId())).isEqualTo("balance-places");
        fill("#balance-places", "east");
        fire("#balance-tick");
        answer("Apply");
        await("the step", () -> steps().equals(List.of("Move Rifle (4)")));
        await(
                "the zombies to lose it",
                () -> lookup("#loot-zombies-NORMAL").queryLabeled().getText().startsWith("0\nwas"));
        fill("#loot-search", "canadian");
        await("one row", () -> lookup("#loot-list").queryTableView().getItems().size() == 1);
        assertThat(onFx(() -> lookup("#loot-list")
                        .queryTableView()
                        .getColumns()
                        .get(1)
                        .getCellData(0)
                        .toString()))
                .as("the figure of item points, which has stayed")
                .doesNotContain("*");
    }
}
