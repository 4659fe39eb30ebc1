package app.turnstone.ui.settings.fields;

import app.turnstone.base.Refusal;
import app.turnstone.config.Field;
import app.turnstone.config.FieldType;
import app.turnstone.config.MapVersion;
import app.turnstone.config.TypedInput;
import app.turnstone.config.json.Json;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.RowList;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.controls.TextRows;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Pickers;
import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The input for each type of field. */
final class Inputs {
    private record Input(Node node, Runnable update) implements Panel {
        @Override
        public void refresh() {
            update.run();
        }
    }

    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final GameData game;
    private final Pickers pickers;
    private final Docks docks;
    private final RoadPicker roadPicker;

    Inputs(CurrentMap currentMap, MapEdits edits, GameData game, Pickers pickers, Docks docks, RoadPicker roadPicker) {
        this.roadPicker = roadPicker;
        this.currentMap = currentMap;
        this.edits = edits;
        this.game = game;
        this.pickers = pickers;
        this.docks = docks;
    }

    Panel of(FieldItem item, RefusalLabel notice) {
        Optional<Dock> home = FieldHomes.of(item.field());
        if (home.isPresent()) {
            return elsewhere(item, "Edit in " + home.get().title(), home.get());
        }
        return switch (item.field().type()) {
            case BOOL -> toggle(item, notice);
            case CATEGORY, WEATHER -> choice(item, notice);
            case NAMES -> list(item, notice, "Add a name");
            case STORE_IDS -> list(item, notice, "Add a store item id");
            case WORKSHOP_IDS -> workshopItems(item, notice);
            case CREDITS -> credits(item, notice);
            case ASSET -> new LevelAssetInput(currentMap, game, pickers, item, notice);
            case TRAINS -> new TrainsInput(currentMap, edits, game, pickers, roadPicker, notice);

            default -> text(item, notice);
        };
    }

    private static Panel toggle(FieldItem item, RefusalLabel notice) {
        CheckBox box = new CheckBox();
        Runnable update = () -> {
            box.setSelected(item.getValue().equals(Json.of(true)));
            box.setText(box.isSelected() ? "On" : "Off");
        };
        box.setOnAction(event -> {
            notice.attempt(() -> item.setValue(Json.of(box.isSelected())));
            update.run();
        });
        return new Input(box, update);
    }

    private static Panel choice(FieldItem item, RefusalLabel notice) {
        ComboBox<String> box = new ComboBox<>(
                FXCollections.observableArrayList(item.field().type().choices()));
        box.valueProperty().addListener((property, old, name) -> {
            if (name != null
                    && !name.equals(item.getValue().text())
                    && !notice.attempt(() -> item.setValue(Json.of(name)))) {
                Platform.runLater(() -> box.setValue(item.getValue().text()));
            }
        });
        return new Input(box, () -> box.setValue(item.getValue().text()));
    }

    private static Panel text(FieldItem item, RefusalLabel notice) {
        Field field = item.field();
        TextField input = new TextField();
        TextBinding binding = new TextBinding(input, notice, typed -> {
            if (typed.isBlank()) {
                item.reset();
            } else {
                item.setValue(TypedInput.field(field, typed));
            }
        });
        HBox line = Controls.row(input, Controls.rigid(new Label(field.unit())));
        if (field.type() == FieldType.TEXT) {
            Controls.grow(line);
            Controls.grow(input);
        } else {
            input.setPrefColumnCount(8);
        }
        if (field.type() == FieldType.VERSION) {
            Runnable bump =
                    () -> item.setValue(Json.of(MapVersion.bump(item.getValue().text())));
            line.getChildren()
                    .set(
                            1,
                            Controls.withId(
                                    Controls.smallButton("Bump", MaterialDesignP.PLUS, () -> notice.attempt(bump)),
                                    "bump-version"));
        }
        return new Input(line, () -> binding.show(item.getValue().text()));
    }

    private static Panel list(FieldItem item, RefusalLabel notice, String prompt) {
        FieldType element = item.field().type().element();
        TextRows rows = new TextRows(
                prompt,
                notice,
                texts -> item.setValue(
                        element == FieldType.TEXT
                                ? Json.strings(texts)
                                : Json.list(texts.stream()
                                        .map(text -> TypedInput.scalar(element, text))
                                        .toList())));
        return new Input(Controls.grow(rows), () -> rows.show(item.getValue().texts()));
    }

    private Panel workshopItems(FieldItem item, RefusalLabel notice) {
        Panel ids = list(item, notice, "Add a file id, or paste a Workshop link");
        Label missing = Controls.wrapped("", "caution");
        return new Input(Controls.grow(new VBox(4, ids.node(), missing)), () -> {
            ids.refresh();
            List<Long> absent =
                    game.catalogue().missingWorkshopItems(currentMap.config().requiredWorkshopIds());
            missing.setText("Not installed here, or without assets: "
                    + absent.stream().map(Long::toUnsignedString).collect(Collectors.joining(", ")));
            Controls.show(missing, !absent.isEmpty());
        });
    }

    private static Panel credits(FieldItem item, RefusalLabel notice) {
        RowList<Map.Entry<String, Json>> lists = new RowList<Map.Entry<String, Json>>(
                        notice, entries -> item.setValue(byHeading(entries)), slot -> {
                            RowList.Row<String> heading = TextRows.input(
                                    notice,
                                    text -> slot.set(
                                            Map.entry(text.strip(), slot.get().getValue())));
                            TextRows names = new TextRows(
                                    "Add a name",
                                    notice,
                                    texts -> slot.set(Map.entry(slot.get().getKey(), Json.strings(texts))));
                            return new RowList.Row<>(
                                    Controls.styled(
                                            new VBox(4, Controls.styled(heading.node(), Styles.TEXT_BOLD), names),
                                            "card"),
                                    entry -> {
                                        heading.show().accept(entry.getKey());
                                        names.show(entry.getValue().texts());
                                    });
                        })
                .unordered();
        TextField adder = TextRows.adder(
                "Add a heading, such as Music",
                notice,
                text -> lists.add(Map.entry(text.strip(), Json.list(List.of()))));
        return new Input(
                Controls.grow(new VBox(4, lists, Controls.withId(adder, "add-heading"))),
                () -> lists.show(List.copyOf(item.getValue().members().entrySet())));
    }

    private static Json byHeading(List<Map.Entry<String, Json>> lists) {
        Map<String, Json> members = new LinkedHashMap<>();
        for (Map.Entry<String, Json> list : lists) {
            if (members.put(list.getKey(), list.getValue()) != null) {
                throw new Refusal("There is already a list headed " + list.getKey());
            }
        }
        return Json.object(members);
    }

    /** A field that has a tab of its own. */
    private Panel elsewhere(FieldItem item, String action, Dock tab) {
        Label count = Controls.rigid(new Label());
        return new Input(
                Controls.row(count, Controls.smallButton(action, MaterialDesignA.ARROW_RIGHT, () -> docks.show(tab))),
                () -> {
                    int entries = item.getValue().items().size()
                            + item.getValue().members().size();
                    boolean isSwitch = item.field().type() == FieldType.BOOL;
                    String state = item.getValue().equals(Json.of(true)) ? "On" : "Off";
                    count.setText(isSwitch ? state : entries + (entries == 1 ? " entry" : " entries"));
                });
    }
}
