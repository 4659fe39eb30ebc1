package app.turnstone.ui.settings.fields;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Refusal;
import app.turnstone.config.Train;
import app.turnstone.config.TypedInput;
import app.turnstone.config.json.Json;
import app.turnstone.edit.settings.Trains;
import app.turnstone.level.Level;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.RowList;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.shell.Picker.Choice;
import app.turnstone.ui.shell.Pickers;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The map's trains: a vehicle by name, a road from the map's list, and where along it the train may start. */
final class TrainsInput implements Panel {
    private final CurrentMap currentMap;
    private final GameData game;
    private final Pickers pickers;
    private final RoadPicker roadPicker;
    private final RefusalLabel notice;
    private final RowList<Train> trains;
    private final VBox node;

    /** For the road search, which runs on another thread. */
    private volatile Level level = Level.EMPTY;

    TrainsInput(
            CurrentMap currentMap,
            MapEdits edits,
            GameData game,
            Pickers pickers,
            RoadPicker roadPicker,
            RefusalLabel notice) {
        this.roadPicker = roadPicker;
        this.currentMap = currentMap;
        this.game = game;
        this.pickers = pickers;
        this.notice = notice;
        trains = new RowList<>(
                notice, list -> edits.configure("Change trains", config -> config.withTrains(list)), this::row);
        Button add = vehicleButton("add-train", "Add a train…", id -> trains.add(new Train(id, 0)));
        node = Controls.grow(new VBox(4, trains, add));
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        level = currentMap.level();
        trains.show(currentMap.config().trains());
    }

    private RowList.Row<Train> row(RowList<Train>.Slot slot) {
        Button vehicle =
                vehicleButton("train-vehicle", "", id -> slot.set(slot.get().withVehicleId(id)));
        Button road = pickers.attach(
                Controls.smallButton("train-road", "", MaterialDesignR.ROAD_VARIANT),
                "A road's number",
                (catalogue, query) -> roads(level, query),
                notice,
                index -> slot.set(slot.get().withRoadIndex(index)));
        Button onMap = Controls.withId(
                Controls.smallButton(
                        "Pick on the map",
                        MaterialDesignM.MAP_MARKER,
                        () -> notice.attempt(() -> roadPicker.start(
                                slot.get().roadIndex(),
                                index -> slot.set(slot.get().withRoadIndex(index))))),
                "train-pick");
        TextBinding from = placement(
                share -> slot.set(slot.get().withPlacement(share, slot.get().maxPlacement())));
        TextBinding to =
                placement(share -> slot.set(slot.get().withPlacement(slot.get().minPlacement(), share)));
        Label problem = Controls.wrapped("", "caution");
        HBox stretch = Controls.row(Controls.hint("Starts from"), from.input(), Controls.hint("to"), to.input());
        return new RowList.Row<>(
                Controls.styled(new VBox(4, new FlowPane(6, 4, vehicle, road, onMap), stretch, problem), "card"),
                train -> {
                    vehicle.setText(game.catalogue()
                            .find(IdSpace.VEHICLE, train.vehicleId())
                            .map(Asset::label)
                            .orElse("Vehicle " + train.vehicleId()));
                    road.setText("Road " + train.roadIndex());
                    from.show(Json.of(train.minPlacement()).text());
                    to.show(Json.of(train.maxPlacement()).text());
                    Optional<String> why = Trains.whySkipped(currentMap.level(), game.catalogue(), slot.index());
                    problem.setText(why.orElse(""));
                    Controls.show(problem, why.isPresent());
                });
    }

    private TextBinding placement(Consumer<Float> edit) {
        TextField field = new TextField();
        field.setPrefColumnCount(3);
        return new TextBinding(field, notice, text -> {
            float share = TypedInput.number(text);
            if (share < 0 || share > 1) {
                throw new Refusal("A place along the track is between 0 and 1");
            }
            edit.accept(share);
        });
    }

    private Button vehicleButton(String id, String text, Consumer<Integer> edit) {
        return pickers.attach(
                Controls.smallButton(id, text, MaterialDesignT.TRAIN),
                "A vehicle's name or id",
                TrainsInput::vehicles,
                notice,
                edit);
    }

    /** Trains come first. */
    private static Stream<Choice<Integer>> vehicles(Catalogue catalogue, String query) {
        return Picker.byId(catalogue, IdSpace.VEHICLE, query)
                .sorted(Comparator.comparing(choice -> catalogue
                        .find(IdSpace.VEHICLE, choice.value())
                        .map(asset ->
                                !asset.body().text("Engine").orElse("").strip().equalsIgnoreCase("Train"))
                        .orElse(false)));
    }

    private static Stream<Choice<Integer>> roads(Level level, String query) {
        List<String> roads = Trains.describeRoads(level);
        return IntStream.range(0, roads.size())
                .filter(index -> query.matches("\\d+")
                        ? String.valueOf(index).startsWith(query)
                        : SearchFields.matches(query, "Road " + index + " " + roads.get(index)))
                .mapToObj(index -> new Choice<>("Road " + index, roads.get(index), index));
    }
}
