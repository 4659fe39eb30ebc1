package app.turnstone.ui.story.form;

import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.AssetKey;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.LastInputs;
import app.turnstone.base.Words;
import app.turnstone.config.TypedInput;
import app.turnstone.config.json.Json;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rgb;
import app.turnstone.links.EntryWords;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RichText;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.form.Form;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;

/** The inputs for an asset's own keys, or for one entry's, with its lists below them. All follow from its {@link AssetForm}. */
final class EntryForm {
    private static final double LABELS = 132;

    private final FormServices services;
    private final OpenAsset open;
    private final VBox node = new VBox();
    private final Map<AssetKey, EntryList> lists = new HashMap<>();
    private final LastInputs built = new LastInputs();
    private Form<AssetEntry> form = new Form<>(LABELS);
    private boolean everything;

    EntryForm(FormServices services, OpenAsset open) {
        this.services = services;
        this.open = open;
    }

    Node node() {
        return node;
    }

    /** It is built anew only when other keys are to be shown, so that typing is not interrupted. */
    void show(AssetEntry entry) {
        List<AssetKey> all = entry.form().keys().stream()
                .filter(key -> !key.name().equals("Type"))
                .toList();
        List<AssetKey> keys = all.stream()
                .filter(key -> everything || !isRare(key) || isGiven(entry, key))
                .toList();
        if (built.changed(entry.form().name(), keys)) {
            form = new Form<>(entry.is("Page") || entry.is("Offer") || entry.is("Limit") ? 0 : LABELS);
            keys.stream().filter(key -> key.type() != AssetKey.Type.LIST).forEach(key -> add(entry, key));
            node.getChildren().setAll(form);
            keys.stream()
                    .filter(key -> key.type() == AssetKey.Type.LIST)
                    .forEach(key -> node.getChildren()
                            .add(lists.computeIfAbsent(key, list -> new EntryList(services, open, entry, list))
                                    .node()));
            if (keys.size() < all.size() && open.isOwn()) {
                Hyperlink more = Controls.styled(new Hyperlink("More settings"), "more-settings");
                more.setOnAction(event -> {
                    everything = true;
                    show(entry.in(open.draft().file()));
                });
                form.add(more, 1, Controls.nextRow(form));
            }
        }
        form.show(entry);
        lists.values().forEach(list -> list.show(entry));
    }

    private static boolean isRare(AssetKey key) {
        return key.rare()
                || (key.type() == AssetKey.Type.LIST && key.entryForm().equals("Drop"));
    }

    private boolean isGiven(AssetEntry entry, AssetKey key) {
        return key.type() == AssetKey.Type.WORDS
                ? !open.texts().find(entry, key.name()).isEmpty()
                : entry.has(key.name());
    }

    private void add(AssetEntry at, AssetKey key) {
        String name = key.name();
        ReferenceKind kind = key.names();
        int before = form.getChildren().size();
        Consumer<String> set = value -> open.edit(draft -> draft.set(at, name, value));
        if (kind != null) {
            new ReferenceField(services, open, at, key, kind).addTo(form);
        } else if (key.type() == AssetKey.Type.WORDS) {
            words(at, key);
        } else {
            switch (key.type()) {
                case BOOL, MARK ->
                    form.check(
                            key.label(),
                            entry -> entry.isOn(name),
                            on -> open.edit(draft -> draft.setOn(at, name, on)));
                case CHOICE ->
                    form.choice(
                            key.label(),
                            entry -> Stream.concat(
                                            key.choices().stream(),
                                            Stream.of(
                                                    entry.choice(name).isEmpty()
                                                            ? entry.text(name)
                                                            : entry.choice(name)))
                                    .map(choice -> EntryWords.choice(name, choice))
                                    .distinct()
                                    .toList(),
                            entry -> open.words().value(entry, name),
                            shown -> key.choices().stream()
                                    .filter(choice ->
                                            EntryWords.choice(name, choice).equals(shown))
                                    .findFirst()
                                    .ifPresent(set));
                case COLOUR ->
                    form.colour(
                            key.label(),
                            entry -> Rgb.of(entry.dictionary().colour(entry.fullKey(name), 0xFFFFFF)),
                            colour -> set.accept(Words.format("#%06X", colour.packed())));
                case WHOLE ->
                    form.text(
                            key.label(),
                            entry -> entry.text(name),
                            text -> set.accept(text.isBlank() ? "" : Long.toString(whole(at, name, text))));
                case NUMBER ->
                    form.text(
                            key.label(),
                            entry -> entry.text(name),
                            text -> set.accept(
                                    text.isBlank()
                                            ? ""
                                            : Json.of(TypedInput.number(text)).toString()));
                default -> form.text(key.label(), entry -> entry.text(name), text -> set.accept(text.strip()));
            }
            form.getChildren().get(before + 1).setDisable(!open.isOwn());
        }
        if (form.getChildren().get(before) instanceof Label label) {
            label.setTooltip(new Tooltip(at.path(name)));
            Controls.show(label, form.getColumnConstraints().get(0).getPrefWidth() > 0);
        }
    }

    /** A line break stands for {@code <br>}. Text with other markup is shown below as players see it. */
    private void words(AssetEntry at, AssetKey key) {
        TextInputControl input;
        if (at.is("Page") || key.name().equals("Description")) {
            TextArea area = Controls.textArea();
            area.setWrapText(true);
            area.setPrefRowCount(2);
            input = area;
        } else {
            input = new TextField();
        }
        input.setId(Form.id(key.label()));
        input.setEditable(open.isOwn());
        TextFlow preview = Controls.styled(new TextFlow(), "story-preview");
        Runnable redraw = () -> {
            Controls.show(preview, input.getText().contains("<"));
            preview.getChildren().setAll(RichText.runs(input.getText()));
        };
        input.textProperty().addListener((property, before, text) -> redraw.run());
        redraw.run();
        TextBinding binding = new TextBinding(
                input,
                form.row(key.label(), new VBox(2, input, preview)),
                text -> open.edit(draft -> draft.setWords(
                        at, key.name(), open.language(), text.strip().replace("\n", "<br>"))));
        form.onShow(entry -> {
            input.setPromptText(open.texts()
                    .english()
                    .text(entry.textKey(key.name()))
                    .orElse(key.required() ? "Players would read " + entry.textKey(key.name()) : ""));
            String text =
                    open.texts().language().text(entry.textKey(key.name())).orElse("");
            binding.show(input instanceof TextArea ? text.replace("<br>", "\n") : text);
        });
    }

    /** Within the range in which the game stores that key. */
    private static long whole(AssetEntry entry, String key, String text) {
        if (entry.is("Reward.Item") || entry.is("Reward.Item_Random")) {
            return TypedInput.whole(text, 0, Limit.BYTE);
        } else if (entry.form().variant().startsWith("Flag_")) {
            return TypedInput.whole(text, Short.MIN_VALUE, Short.MAX_VALUE);
        }
        return TypedInput.whole(text, key.equals("Value") ? Integer.MIN_VALUE : 0, Integer.MAX_VALUE);
    }
}
