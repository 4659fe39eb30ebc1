package app.turnstone.bench;

import app.turnstone.RealMaps;
import app.turnstone.assets.Asset;
import app.turnstone.generate.land.Landform;
import app.turnstone.generate.town.TownKind;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Buildings;
import app.turnstone.render.export.ViewPicture;
import app.turnstone.store.find.Installation;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.Driver;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.ui.viewport.Views;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.testfx.robot.Motion;

/**
 * Makes a Tiny and a Large map in the window from a seed of chance, uses each feature on them, and times it from the
 * gesture to the result. An argument names the seed.
 */
public final class FeaturesBench {
    private final Driver window;
    private final Shell shell;
    private final Views views;
    private final Map<String, Double> timings = new LinkedHashMap<>();
    private final Map<String, Double> holds = new LinkedHashMap<>();
    private Vec3 town = Vec3.ZERO;

    private FeaturesBench(Driver window) {
        this.window = window;
        shell = window.shell();
        views = window.views();
    }

    public static void main(String[] args) throws IOException {
        int seed = args.length > 0 ? Integer.parseInt(args[0]) : new Random().nextInt(100_000);
        System.out.println("Seed " + seed);
        try (Driver window =
                new Driver(Installation.find(Optional.of(RealMaps.steam()), Optional.empty()), 1280, 720)) {
            window.await(() -> !window.shell().game().isLoading());
            FeaturesBench tiny = new FeaturesBench(window);
            FeaturesBench large = new FeaturesBench(window);
            tiny.run(LevelSize.TINY, seed);
            large.run(LevelSize.LARGE, seed);
            for (String what : tiny.holds.keySet()) {
                System.out.printf(
                        Locale.ROOT,
                        "%-40s Tiny %7.0f ms, Large %7.0f ms. Longest hold %3.0f ms%n",
                        what,
                        tiny.timings.getOrDefault(what, Double.NaN),
                        large.timings.getOrDefault(what, Double.NaN),
                        Math.max(tiny.holds.get(what), large.holds.get(what)));
            }
        }
    }

    private void run(LevelSize size, int seed) {
        make(size, seed);
        build(size);
        balance();
        tell();
        look();
        prove();
        reshape();
        window.run(shell.workspace()::closeMap);
    }

    private void make(LevelSize size, int seed) {
        window.perform("New map…");
        // The dialog offers the game's own folder of maps.
        window.fill("#target-parent", window.scratch().toString());
        window.fill("#target-name", size.label());
        choose("#new-size", size);
        // A Tiny island has no room for a second place.
        choose("#new-ground", Optional.of(size == LevelSize.TINY ? Landform.HILLS : Landform.ISLAND));
        window.fire("#new-populate");
        window.awaitButton("Create");
        time("New map: the preview of another seed", () -> {
            window.fill("#new-seed", String.valueOf(seed));
            window.awaitButton("Create");
        });
        time("New map: the plan", () -> {
            window.answer("Create");
            window.awaitButton("Build");
        });
        if (size == LevelSize.TINY) {
            window.fill("#plan-count", "1");
            window.awaitButton("Build");
        }
        time("New map: build and open it", () -> {
            window.answer("Build");
            window.await(() -> shell.currentMap().ready().get());
        });
        town = level().items(ItemType.LOCATION).get(0).position();
    }

    private void build(LevelSize size) {
        showOnMap(town, 300);
        select(Driver.onFx(() -> views.editing()
                .things()
                .all(ThingKind.NODE)
                .filter(Thing::isNamedPlace)
                .limit(1)
                .toList()));
        edit("Roll the lots again", () -> window.perform("Roll the lots again"));
        time("Undo", () -> window.run(shell.workspace()::undo));
        select(Driver.onFx(() -> Stream.of(ThingKind.OBJECT, ThingKind.ITEM_SPAWN)
                .flatMap(views.editing().things()::all)
                .filter(thing -> !Buildings.isHouse(thing)
                        && !thing.asset()
                                .map(AssetRef::asset)
                                .map(Asset::category)
                                .equals(Optional.of("Roads"))
                        && thing.position().minus(town).length() < 80)
                .toList()));
        window.run(() -> shell.actions().perform(ActionId.DELETE));
        window.perform("Furnish tool");
        edit("Furnish a town's bare buildings", () -> window.fire("#furnish-all"));
        window.perform("Town tool");
        choose("#town-kind", TownKind.FARM);
        Level without = level();
        Vec3 open = openGround().stream()
                .filter(site -> {
                    showOnMap(site, 300);
                    edit("A farm", () -> clickOnMap(site));
                    return level() != without;
                })
                .findFirst()
                .orElseThrow();
        window.run(shell.workspace()::undo);
        showOnMap(Vec3.ZERO, size.side() / 2.0);
        window.perform("Route tool");
        clickOnMap(town);
        // Not every place can be reached within the slope that is allowed.
        List<Vec3> ends = openGround();
        for (int i = 0; !findsWay(ends.get(i)); i += ends.size() / 20) {
            window.type(KeyCode.BACK_SPACE);
        }
        edit("A road: build it", () -> window.type(KeyCode.ENTER));
        window.perform("Hill tool");
        showOnMap(open, 300);
        edit("A hill", () -> clickOnMap(open));
        window.perform("River tool");
        clickOnMap(open);
        clickOnMap(open.plus(Vec3.of(150, 0, 150)));
        edit("A river", () -> window.type(KeyCode.ENTER));
        window.run(views.tools()::putDown);
    }

    private boolean findsWay(Vec3 end) {
        Label result = (Label) window.awaitNode("#route-result", any -> true);
        time("A road: the way", () -> {
            clickOnMap(end);
            window.await(() -> !result.getText().matches("Click.*|Finding.*"));
        });
        return Driver.onFx(result::getText).startsWith("The road is");
    }

    private void balance() {
        time("Places", () -> {
            window.run(() -> shell.docks().show(Dock.PLACES));
            window.awaitNode(
                    "#places", node -> !((TableView<?>) node).getItems().isEmpty());
        });
        TableView<Object> places = Driver.onFx(() -> window.lookup("#places").queryTableView());
        window.chooseCell(places, 0, 3);
        time("Balance: the preview", () -> {
            window.fire("#places-balance");
            window.fill("#balance-amount", "3");
            window.awaitButton("Apply");
        });
        Level unbalanced = level();
        time("Balance: apply", () -> {
            window.answer("Apply");
            window.await(() -> shell.currentMap().level() != unbalanced);
        });
        Path sheet = window.scratch().resolve(System.nanoTime() + ".csv");
        window.run(() -> shell.dialogs().presetFile(sheet));
        time("Export the tables", () -> {
            window.perform("Export tables to a spreadsheet…");
            window.await(() -> Files.exists(sheet));
        });
        window.run(() -> shell.dialogs().presetFile(sheet));
        time("Import them", () -> {
            window.perform("Import tables from a spreadsheet…");
            window.await(() -> shell.tasks().running().isEmpty());
        });
    }

    private void tell() {
        showOnMap(town, 100);
        time("Story", () -> {
            window.run(() -> shell.docks().show(Dock.STORY));
            window.awaitNode("#story-new", any -> true);
        });
        window.chooseInMenu("#story-new", "Fetch quest…");
        window.fill("#pattern-name", "Maud");
        window.fill("#pattern-title", "Supper");
        window.pick("#pattern-items", "canned beans");
        window.answer("Create");
        window.settle();
        time("A quest: place its character", () -> {
            clickOnMap(town);
            window.awaitText("Character of this map");
        });
    }

    private void look() {
        window.run(() -> shell.docks().show(Dock.WORLD));
        time("A town in 3D, with its shadows", () -> {
            window.run(() -> {
                views.show(ViewMode.WORLD);
                views.world().orElseThrow().place(town.plus(Vec3.of(0, 20, -60)), 0, 15);
                views.repaint();
            });
            window.settle();
        });
        time("True light", () -> {
            window.run(() -> views.settings().trueLight().set(true));
            window.await(() -> views.world()
                    .orElseThrow()
                    .trueLight()
                    .drawn()
                    .get()
                    .equals(Optional.of(ViewPicture.Quality.FULL)));
        });
        Path photo = window.scratch().resolve(System.nanoTime() + ".png");
        window.run(() -> shell.dialogs().presetFile(photo));
        time("A photo of 1920 × 1080", () -> {
            window.perform("Take a photo…");
            window.answer("Save…");
            window.await(() -> Files.exists(photo));
        });
        window.run(() -> views.settings().trueLight().set(false));
        select(Driver.onFx(() ->
                views.editing().things().all(ThingKind.PLAYER_SPAWN).limit(1).toList()));
        time("Walk", () -> {
            window.perform("Walk here");
            window.await(() -> window.walking().body().isPresent());
            window.type(KeyCode.ESCAPE);
        });
    }

    private void prove() {
        time("Bake what is stale", () -> {
            Level before = level();
            window.perform("Bake foliage and navigation…");
            window.answer("Bake");
            window.await(() -> shell.currentMap().level() != before);
        });
        closeDialogs();
        time("Save", () -> {
            window.run(() -> shell.actions().perform(ActionId.SAVE));
            window.await(() -> shell.currentMap().map().orElseThrow().edited().isEmpty());
        });
        time("Reach", () -> {
            window.run(() -> shell.docks().show(Dock.REACH));
            window.awaitText("item points");
        });
        time("Reach: a route", () -> {
            clickOnMap(town);
            window.awaitText("from the nearest spawn");
        });
        time("Frame cost", () -> {
            window.run(() -> shell.docks().show(Dock.FRAME_COST));
            window.awaitText("triangles are in range");
        });
        window.run(() -> shell.docks().show(Dock.WORLD));
    }

    private void reshape() {
        window.perform("Area tool");
        edit("Erode the whole map", () -> window.fire("Erode"));
        time("Paint and plant by rule: the preview", () -> {
            window.perform("Paint and plant by rule…");
            window.awaitButton("Apply");
        });
        window.answer("Apply");
        time("New land: the preview", () -> {
            window.perform("Make new land…");
            window.awaitButton("Make");
        });
        edit("New land: make it", () -> window.answer("Make"));
        window.run(views.tools()::putDown);
    }

    /** A tree's place, well away from houses, and at about the town's height. */
    private List<Vec3> openGround() {
        Things things = Driver.onFx(views.editing()::things);
        List<Vec3> houses = things.all(ThingKind.OBJECT)
                .filter(Buildings::isHouse)
                .map(Thing::position)
                .toList();
        return things.all(ThingKind.TREE)
                .map(Thing::position)
                .filter(tree -> tree.minus(town).length() < 800)
                .sorted(Comparator.comparingDouble(tree -> -(houses.stream()
                                .mapToDouble(house -> house.minus(tree).length())
                                .reduce(250, Math::min)
                        - 10 * Math.abs(tree.y() - town.y()))))
                .toList();
    }

    private Level level() {
        return Driver.onFx(shell.currentMap()::level);
    }

    @SuppressWarnings("unchecked")
    private void choose(String query, Object value) {
        ComboBox<Object> box = (ComboBox<Object>) window.awaitNode(query, any -> true);
        window.run(() -> box.setValue(value));
    }

    private void clickOnMap(Vec3 at) {
        window.clickOn(window.onMap(at.x(), at.z()), Motion.DIRECT);
    }

    private void closeDialogs() {
        window.run(() -> List.copyOf(Window.getWindows()).stream()
                .filter(each -> each != shell.stage())
                .forEach(Window::hide));
    }

    private void select(List<Thing> things) {
        window.run(() ->
                views.editing().selection().set(things.stream().map(Thing::id).toList()));
    }

    private void showOnMap(Vec3 centre, double radius) {
        window.run(() -> {
            shell.docks().show(Dock.WORLD);
            views.show(ViewMode.MAP);
        });
        window.settle();
        window.run(() -> views.map().place(centre, radius));
        window.settle();
    }

    /** The time is kept only if the map changes. */
    private void edit(String what, Runnable gesture) {
        Level before = level();
        time(what, () -> {
            gesture.run();
            window.await(() -> shell.currentMap().level() != before
                    || shell.tasks().running().isEmpty());
        });
        if (level() == before) {
            timings.remove(what);
        }
    }

    private void time(String what, Runnable work) {
        window.settle();
        double hold = WindowBench.longestHold(() -> {
            long start = System.nanoTime();
            work.run();
            timings.put(what, (System.nanoTime() - start) / 1e6);
            window.settle();
        });
        holds.put(what, hold);
    }
}
