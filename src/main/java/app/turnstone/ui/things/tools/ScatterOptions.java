package app.turnstone.ui.things.tools;

import app.turnstone.base.Guid;
import app.turnstone.base.Words;
import app.turnstone.edit.placing.Habitat;
import app.turnstone.edit.placing.Scatter;
import app.turnstone.level.LevelFile;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.Thing;
import app.turnstone.things.Things;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.form.AssetChoices;
import app.turnstone.ui.viewport.Brush;
import app.turnstone.ui.viewport.Views;
import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;

/** The choices of the scatter brush. */
final class ScatterOptions {
    private static final int WEIGHED = 12;

    private final Views views;
    private final DoubleProperty density = new SimpleDoubleProperty(40);
    private final DoubleProperty apart = new SimpleDoubleProperty(0);
    private final DoubleProperty minSlope = new SimpleDoubleProperty(0);
    private final DoubleProperty maxSlope = new SimpleDoubleProperty(35);
    private final DoubleProperty lowest = new SimpleDoubleProperty(-1024);
    private final DoubleProperty highest = new SimpleDoubleProperty(1024);
    private final DoubleProperty sizeSpread = new SimpleDoubleProperty(0);
    private final DoubleProperty clearance = new SimpleDoubleProperty(2);
    private final BooleanProperty randomYaw = new SimpleBooleanProperty(true);
    private final BooleanProperty offWater = new SimpleBooleanProperty(true);
    private final BooleanProperty offRoads = new SimpleBooleanProperty(true);
    private final BooleanProperty offBuildings = new SimpleBooleanProperty(true);
    private final BooleanProperty fills = new SimpleBooleanProperty();
    private final BooleanProperty erasing = new SimpleBooleanProperty();
    private final BooleanProperty erasesAll = new SimpleBooleanProperty();
    private final Set<Guid> materials = new HashSet<>();
    private final Map<String, DoubleProperty> weights = new HashMap<>();
    private final MenuButton paints =
            Controls.styled(Controls.withId(new MenuButton(), "scatter-materials"), Styles.SMALL);
    private final Node node;

    ScatterOptions(Views views, ObservableValue<List<Placeable>> chosen, Brush brush) {
        this.views = views;
        VBox mix = new VBox(2);
        chosen.addListener((property, before, after) -> showMix(mix, after));
        showMix(mix, chosen.getValue());
        paints.setMaxWidth(Double.MAX_VALUE);
        views.tools().current().addListener((property, before, after) -> listMaterials());
        views.editing().thingsProperty().addListener((property, before, after) -> {
            if (before.level().differs(after.level(), LevelFile.HIERARCHY, LevelFile.INFO)) {
                listMaterials();
            }
        });
        BooleanProperty more = new SimpleBooleanProperty();
        node = OptionRows.of(
                mix,
                OptionRows.check("Fill an outline", fills),
                OptionRows.when(fills.not(), brush.dials().get(0)),
                NumberSlider.of("Per hectare", density, 0.1, 2500).curved(),
                OptionRows.number("Least spacing (m)", apart, 0, 256),
                OptionRows.number("Vary size by", sizeSpread, 0, 0.9),
                OptionRows.check("Random yaw", randomYaw),
                OptionRows.check("Erase (or hold Shift)", erasing),
                OptionRows.check("Erase other kinds too", erasesAll),
                OptionRows.check("Show where it may go", more),
                OptionRows.when(
                        more,
                        paints,
                        OptionRows.number("Least slope (°)", minSlope, 0, 90),
                        OptionRows.number("Most slope (°)", maxSlope, 0, 90),
                        OptionRows.number("From height (m)", lowest, -1024, 1024),
                        OptionRows.number("To height (m)", highest, -1024, 1024),
                        OptionRows.check("Keep out of water", offWater),
                        OptionRows.check("Keep off roads", offRoads),
                        OptionRows.check("Keep off buildings", offBuildings),
                        OptionRows.number("Keep off by (m)", clearance, 0, 64)));
    }

    private void showMix(VBox mix, List<Placeable> chosen) {
        mix.getChildren()
                .setAll(Controls.hint(
                        chosen.isEmpty()
                                ? "Choose what to scatter in the Palette; Ctrl+click mixes several."
                                : chosen.size() == 1 ? chosen.get(0).label() : "Weights, from 0 to 100"));
        chosen.stream()
                .filter(entry -> chosen.size() > 1)
                .limit(WEIGHED)
                .forEach(entry -> mix.getChildren().add(OptionRows.number(entry.label(), weight(entry), 0, 100)));
    }

    private DoubleProperty weight(Placeable entry) {
        return weights.computeIfAbsent(entry.label(), label -> new SimpleDoubleProperty(1));
    }

    private void listMaterials() {
        Things things = views.editing().things();
        List<Guid> used = things.level().ground().tiles().stream()
                .flatMap(tile -> tile.materials().stream())
                .filter(guid -> !guid.isNone())
                .distinct()
                .toList();
        materials.retainAll(used);
        paints.getItems()
                .setAll(used.stream()
                        .map(guid -> {
                            CheckMenuItem item = new CheckMenuItem(AssetChoices.material(guid, things.catalogue()));
                            item.setSelected(materials.contains(guid));
                            item.setOnAction(event -> {
                                if (!materials.remove(guid)) {
                                    materials.add(guid);
                                }
                                nameMaterials();
                            });
                            return item;
                        })
                        .toList());
        nameMaterials();
    }

    private void nameMaterials() {
        paints.setText(
                materials.isEmpty()
                        ? "On any ground material"
                        : "Only on " + Words.count(materials.size(), "material"));
    }

    Node node() {
        return node;
    }

    /** How many times an entry goes into a mix of several. Weights count to a tenth. */
    int shares(Placeable entry) {
        return (int) Math.round(10 * weight(entry).get());
    }

    Scatter scatter() {
        return new Scatter(
                density.get(), minSlope.get(), maxSlope.get(), randomYaw.get(), sizeSpread.get(), !offWater.get());
    }

    /** The part of an area that the limits leave. */
    Scatter.Area limit(Scatter.Area area, Site site, Predicate<Thing> scattered) {
        Habitat habitat = new Habitat(
                Set.copyOf(materials),
                lowest.get(),
                highest.get(),
                offRoads.get(),
                offBuildings.get(),
                clearance.get());
        Occupancy occupancy = new Occupancy(site, body -> !scattered.test(body.thing()));
        return area.limited(point -> habitat.allows(site, occupancy, point), apart.get());
    }

    boolean fills() {
        return fills.get();
    }

    boolean erases() {
        return erasing.get();
    }

    boolean erasesAll() {
        return erasesAll.get();
    }
}
