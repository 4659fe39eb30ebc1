package app.turnstone.ui.settings.fields;

import app.turnstone.config.Field;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Widgets;
import app.turnstone.ui.form.Banner;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.form.PanelContext;
import java.util.List;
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

    private final PanelContext desk;
    private final List<FieldItem> items;
    private final PropertySheet sheet = new PropertySheet();
    private final TextField search = Widgets.search("settings-search", "Search settings", this::filter);
    private final ListView<String> groups = new ListView<>();
    private final Label nothing = Controls.wrapped("", "empty-state");
    private final Banner rejected;
    private final RemarkList remarks;
    private final VBox node;

    public SettingsPanel(PanelContext desk) {
        this.desk = desk;
        items = Field.all().stream().map(field -> new FieldItem(desk, field)).toList();
        rejected = Banner.rejected(desk);
        remarks = new RemarkList(desk);
        sheet.setId("settings-sheet");
        sheet.setModeSwitcherVisible(false);
        // The sheet's own search looks at labels only; ours also finds raw keys and meanings.
        sheet.setSearchBoxVisible(false);
        sheet.setPropertyEditorFactory(item -> ((FieldItem) item).editor());
        groups.setId("settings-groups");
        Field.all().stream().map(Field::group).distinct().forEach(groups.getItems()::add);
        groups.getItems().add(CHANGED);
        groups.getSelectionModel().selectFirst();
        groups.getSelectionModel().selectedItemProperty().addListener((property, old, group) -> {
            if (group != null) {
                search.clear();
                filter();
            }
        });
        VBox side = Widgets.styled(new VBox(8, search, Widgets.grow(groups)), "side");
        VBox main = Widgets.grow(new VBox(remarks.node(), nothing, Widgets.grow(sheet)));
        main.setPrefWidth(0);
        node = new VBox(rejected.node(), Widgets.grow(new HBox(side, main)));
        filter();
    }

    /** Shows one field alone. */
    public void reveal(Field field) {
        search.setText(field.name());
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
                        return Widgets.matches(query, field.name() + " " + field.label() + " " + field.meaning());
                    }
                    return group.equals(CHANGED)
                            ? desk.config().isChanged(field.name())
                            : field.group().equals(group);
                })
                .toList();
        if (!found.equals(sheet.getItems())) {
            sheet.getItems().setAll(found);
        }
        nothing.setText(
                group == null
                        ? "No setting matches. Gameplay settings are in the Difficulty tab."
                        : "Every setting has its default.");
        Widgets.show(nothing, found.isEmpty());
    }
}
