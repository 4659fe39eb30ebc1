package app.turnstone.ui.settings.fields;

import app.turnstone.config.Field;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.form.Banner;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Pickers;
import java.util.List;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PropertySheet;

/** Every field of Config.json in a property sheet, a group at a time or as found by a search. */
public final class SettingsPanel implements Panel {
    private static final String CHANGED = "Changed";

    private final CurrentMap currentMap;
    private final List<FieldItem> items;
    private final PropertySheet sheet = new PropertySheet();
    private final TextField search = SearchFields.create("settings-search", "Search settings", this::filter);
    private final ListView<String> groups = new ListView<>();
    private final Label nothing = Controls.wrapped("", "empty-state");
    private final Banner rejected;
    private final RemarkList remarks;
    private final VBox node;

    public SettingsPanel(
            CurrentMap currentMap,
            MapEdits edits,
            GameData game,
            Pickers pickers,
            Docks docks,
            Actions actions,
            RoadPicker roadPicker) {
        Inputs inputs = new Inputs(currentMap, edits, game, pickers, docks, roadPicker);
        this.currentMap = currentMap;
        items = Field.all().stream()
                .map(field -> new FieldItem(currentMap, edits, inputs, field))
                .toList();
        rejected = Banner.rejected(currentMap, actions);
        remarks = new RemarkList(currentMap, edits);
        sheet.setId("settings-sheet");
        sheet.setModeSwitcherVisible(false);
        // The sheet's own search looks at labels only; ours also finds raw keys and meanings.
        sheet.setSearchBoxVisible(false);
        sheet.setPropertyEditorFactory(item -> ((FieldItem) item).editor());
        groups.setId("settings-groups");
        Field.all().stream()
                .filter(field -> FieldHomes.of(field).isEmpty())
                .map(Field::group)
                .distinct()
                .forEach(groups.getItems()::add);
        groups.getItems().add(CHANGED);
        groups.getSelectionModel().selectFirst();
        groups.getSelectionModel().selectedItemProperty().addListener((property, old, group) -> {
            if (group != null) {
                search.clear();
                filter();
            }
        });
        VBox side = Controls.styled(new VBox(8, search, Controls.grow(groups)), "side");
        VBox main = Controls.grow(new VBox(remarks.node(), nothing, Controls.grow(sheet)));
        main.setPrefWidth(0);
        node = new VBox(rejected.node(), Controls.grow(new HBox(side, main)));
        filter();
    }

    /** Shows one field alone. */
    public void reveal(Field field) {
        search.setText(field.name());
        // The tab and then the sheet's rows are made in the next frames.
        new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long now) {
                Optional<Node> input = Optional.ofNullable(node.lookup("#field-" + field.name()))
                        .filter(found -> found.getScene() != null);
                if (++frames > 10 || (frames > 1 && input.isPresent())) {
                    stop();
                    input.map(found -> found.lookup(".text-input")).ifPresent(Node::requestFocus);
                }
            }
        }.start();
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        rejected.refresh();
        remarks.refresh();
        sheet.getItems().forEach(item -> ((FieldItem) item).editor().setValue(item.getValue()));
    }

    private void filter() {
        String query = search.getText();
        if (!query.isBlank()) {
            groups.getSelectionModel().clearSelection();
        } else if (groups.getSelectionModel().isEmpty()) {
            groups.getSelectionModel().selectFirst();
        }
        String group = groups.getSelectionModel().getSelectedItem();
        List<FieldItem> found = items.stream()
                .filter(item -> {
                    Field field = item.field();
                    if (group == null) {
                        return SearchFields.matches(query, field.name() + " " + field.label() + " " + field.meaning());
                    }
                    return group.equals(CHANGED)
                            ? currentMap.config().isChanged(field.name())
                            : field.group().equals(group);
                })
                .toList();
        if (!found.equals(sheet.getItems())) {
            sheet.getItems().setAll(found);
        }
        nothing.setText(
                group == null
                        ? "No setting matches. Gameplay settings are on the Difficulty page."
                        : "Every setting has its default.");
        Controls.show(nothing, found.isEmpty());
    }
}
