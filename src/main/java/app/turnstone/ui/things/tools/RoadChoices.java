package app.turnstone.ui.things.tools;

import app.turnstone.generate.roads.RoadStyle;
import app.turnstone.level.LevelFile;
import app.turnstone.model.shape.Texture;
import app.turnstone.things.indexed.RoadLists;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.controls.Pictures;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.Views;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What kind of road is made, whether it is drawn or routed. */
public final class RoadChoices {
    private final Views views;
    private final IntegerProperty material = new SimpleIntegerProperty();
    private final DoubleProperty slope = new SimpleDoubleProperty(RoadStyle.USUAL.slope());
    private final DoubleProperty bend = new SimpleDoubleProperty(RoadStyle.USUAL.bend());
    private final BooleanProperty bridges = new SimpleBooleanProperty(RoadStyle.USUAL.bridges());

    RoadChoices(Views views) {
        this.views = views;
    }

    public RoadStyle style() {
        return new RoadStyle(material.get(), slope.get(), bend.get(), bridges.get());
    }

    public void onChange(Runnable listener) {
        Stream.of(material, slope, bend, bridges)
                .forEach(choice -> choice.addListener((property, before, now) -> listener.run()));
    }

    /** A new drop-down of the map's road materials, by the names of their textures. */
    public Node materialChoice(String id) {
        EditableThings editing = views.editing();
        ComboBox<String> box = Controls.grow(Controls.withId(new ComboBox<>(), id));
        box.setCellFactory(list -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable String name, boolean empty) {
                super.updateItem(name, empty);
                setText(name);
                setGraphic(
                        name == null
                                ? null
                                : views.models()
                                        .roadTexture(editing.level(), getIndex())
                                        .map(Texture::pixels)
                                        .map(Pictures::swatch)
                                        .orElse(null));
            }
        });
        // Asked for now, the textures have arrived by the time that the list is opened.
        box.setOnMouseEntered(event -> views.models().roadTexture(editing.level(), 0));
        Runnable list = () -> {
            int index = material.get();
            box.getItems().setAll(RoadLists.materialNames(editing.level()));
            box.getSelectionModel().select(Math.min(index, box.getItems().size() - 1));
        };
        editing.thingsProperty().addListener((property, before, after) -> {
            if (before.level()
                    .differs(after.level(), LevelFile.ROAD_MATERIALS, LevelFile.ROAD_BUNDLE, LevelFile.INFO)) {
                list.run();
            }
        });
        box.getSelectionModel().selectedIndexProperty().addListener((property, before, index) -> {
            if (index.intValue() >= 0) {
                material.set(index.intValue());
            }
        });
        material.addListener(
                (property, before, index) -> box.getSelectionModel().select(index.intValue()));
        list.run();
        return new VBox(4, new Label("Material of new roads"), Controls.row(box));
    }

    /** New inputs for the slope and the bridges, and for a road that is routed, the bend. */
    public Node limits(boolean routed) {
        Node steepest = OptionRows.number("Steepest slope (%)", slope, 2, 60);
        Node spans = OptionRows.check("Bridge water and gorges", bridges);
        return routed
                ? OptionRows.of(steepest, OptionRows.number("Tightest bend (m)", bend, 10, 200), spans)
                : OptionRows.of(steepest, spans);
    }
}
