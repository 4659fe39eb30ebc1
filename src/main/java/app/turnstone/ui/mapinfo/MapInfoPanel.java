package app.turnstone.ui.mapinfo;

import app.turnstone.assets.DatFile;
import app.turnstone.base.Refusal;
import app.turnstone.edit.mapinfo.MapText;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.MapFiles;
import app.turnstone.level.value.LevelType;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.RowList;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.controls.TextRows;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.shell.Tasks;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The form for the map's language files, type and pictures, beside a preview of the game's screens. */
public final class MapInfoPanel implements Panel {
    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final ComboBox<String> language = Controls.withId(new ComboBox<>(), "language");
    private final Button removeLanguage;
    private final ComboBox<LevelType> type = Controls.withId(
            Controls.choice(List.of(LevelType.values()), LevelType.SURVIVAL, LevelType::label), "map-type");
    private final RefusalLabel notice = new RefusalLabel();
    private final RefusalLabel tipNotice = new RefusalLabel();
    private final Label fileProblem = Controls.wrapped("", "caution");
    private final Map<String, TextBinding> texts = new LinkedHashMap<>();
    private final VBox headings = new VBox(8);
    private final RowList<String> tips;
    private final Button countTips;
    private final ImageForm images;
    private final ScreenPreview preview;
    private final HBox node;
    private List<String> headingKeys = List.of();
    private DatFile text = DatFile.EMPTY;

    public MapInfoPanel(CurrentMap currentMap, MapEdits edits, Tasks tasks, Pickers pickers) {
        this.currentMap = currentMap;
        this.edits = edits;
        images = new ImageForm(currentMap, edits, tasks);
        preview = new ScreenPreview(currentMap, tasks);
        language.setValue(MapText.ENGLISH);
        language.valueProperty().addListener((property, old, name) -> Platform.runLater(this::refresh));
        Button addLanguage =
                Controls.withId(Controls.iconButton(MaterialDesignP.PLUS, "Add a language", () -> {}), "add-language");
        pickers.attach(
                addLanguage,
                "A language",
                (catalogue, query) -> MapFiles.LANGUAGES.stream()
                        .filter(name -> SearchFields.matches(query, name))
                        .map(name -> new Picker.Choice<>(name, name + ".dat", name)),
                notice,
                this::addLanguage);
        removeLanguage = Controls.iconButton(
                MaterialDesignD.DELETE_OUTLINE,
                "Remove this language",
                () -> notice.attempt(
                        () -> edits.edit("Remove " + language(), level -> MapText.removeLanguage(level, language()))));
        watchType();
        tips = new RowList<String>(tipNotice, list -> {}, slot -> tipRow(MapText.tipKey(slot.index())))
                .unordered()
                .removingBy(index -> edits.edit("Remove a tip", level -> MapText.removeTip(level, index)));
        countTips = Controls.smallButton(
                "",
                MaterialDesignP.PLAYLIST_CHECK,
                () -> tipNotice.attempt(() ->
                        edits.configure("Count the tips", config -> config.set("Tips", MapText.tipsWritten(text)))));
        TextArea description = Controls.textArea();
        description.setWrapText(true);
        description.setPrefRowCount(3);
        TextField addTip = TextRows.adder(
                "Add a tip", tipNotice, tip -> edits.edit("Add a tip", level -> MapText.addTip(level, tip)));
        VBox form = Controls.styled(
                new VBox(
                        10,
                        Controls.row(
                                labelled("Map type", type),
                                labelled("Language", Controls.row(language, addLanguage, removeLanguage))),
                        notice,
                        fileProblem,
                        textInput("Name", "Name", new TextField(), currentMap.name()),
                        textInput("Description", "Description", description, "Takes <b>, <i>, <color=…> and <br>"),
                        textInput(
                                "Type shown in the list", "GameModeLabel", new TextField(), "The map type's own name"),
                        headings,
                        labelled(
                                "Loading tips",
                                Controls.withId(new VBox(4, tips, addTip, countTips, tipNotice), "tips")),
                        images.node()),
                "page");
        ScrollPane left = Controls.grow(Controls.scrolling(form));
        left.setPrefWidth(0);
        node = new HBox(left, Controls.rigid(Controls.scrolling(preview.node())));
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        Level level = currentMap.level();
        List<String> languages = MapText.languages(level);
        if (!languages.equals(language.getItems())) {
            String chosen = language();
            language.getItems().setAll(languages);
            language.setValue(languages.contains(chosen) ? chosen : MapText.ENGLISH);
        }
        removeLanguage.setDisable(language().equals(MapText.ENGLISH));
        type.setValue(level.info().type());
        readText(level);
        showHeadings(
                List.copyOf(currentMap.config().get("CustomCredits").members().keySet()));
        texts.forEach((key, binding) -> binding.show(text.text(key).orElse("")));
        tips.show(MapText.tips(text, currentMap.config()));
        countTips.setText("Use all " + MapText.tipsWritten(text) + " tips in the file");
        Controls.show(countTips, MapText.tipsWritten(text) > currentMap.config().integer("Tips"));
        images.refresh();
        preview.show(text);
    }

    private void readText(Level level) {
        try {
            text = MapText.read(level, language());
            fileProblem.setText(text.encodingProblem()
                    .map(why -> language() + ".dat: " + why + ".")
                    .orElse(""));
        } catch (Refusal refusal) {
            text = DatFile.EMPTY;
            fileProblem.setText(Refusal.describe(refusal));
        }
        Controls.show(fileProblem, !fileProblem.getText().isEmpty());
    }

    private void watchType() {
        type.valueProperty().addListener((property, old, chosen) -> {
            if (chosen != currentMap.level().info().type()
                    && !notice.attempt(() -> edits.edit(
                            "Change the map type",
                            level -> level.update(LevelFile.INFO, info -> info.withType(chosen))))) {
                Platform.runLater(this::refresh);
            }
        });
    }

    private void showHeadings(List<String> all) {
        List<String> keys = all.stream()
                .filter(key -> headingKeys.contains(key) || !texts.containsKey(key))
                .limit(50)
                .toList();
        if (!keys.equals(headingKeys)) {
            headingKeys.forEach(texts::remove);
            headingKeys = keys;
            headings.getChildren()
                    .setAll(keys.stream()
                            .map(key -> textInput("Credit heading “" + key + "”", key, new TextField(), key))
                            .toList());
        }
        Controls.show(headings, !keys.isEmpty());
    }

    private Node textInput(String label, String key, TextInputControl input, String prompt) {
        RefusalLabel refusal = new RefusalLabel();
        input.setId("text-" + key);
        input.setPromptText(prompt);
        input.setTooltip(new Tooltip(key));
        texts.put(key, new TextBinding(input, refusal, value -> setText(key, value)));
        return labelled(label, input, refusal);
    }

    private RowList.Row<String> tipRow(String key) {
        TextField input = new TextField();
        input.setPromptText("Missing, so the game shows “" + key + "”");
        return new RowList.Row<>(input, new TextBinding(input, tipNotice, tip -> setText(key, tip))::show);
    }

    private static Node labelled(String label, Node... inputs) {
        VBox box = new VBox(3, Controls.heading(label));
        box.getChildren().addAll(inputs);
        return box;
    }

    private void setText(String key, String value) {
        edits.edit("Set " + key + " in " + language(), level -> MapText.set(level, language(), key, value));
    }

    private void addLanguage(String name) {
        edits.edit("Add " + name, level -> MapText.addLanguage(level, name));
        language.setValue(name);
    }

    private String language() {
        return Objects.requireNonNullElse(language.getValue(), MapText.ENGLISH);
    }
}
