package app.turnstone.ui.story;

import app.turnstone.assets.Asset;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.TypedInput;
import app.turnstone.level.Level;
import app.turnstone.links.MapNames;
import app.turnstone.story.StoryKind;
import app.turnstone.story.edit.PatternWriter;
import app.turnstone.story.edit.StoryPattern;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.form.Form;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.story.form.FormServices;
import app.turnstone.ui.story.form.ReferenceChoices;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Asks for the few things that a pattern needs, then for its places on the map, and writes it as one undo step. */
final class PatternDialog {
    enum Kind {
        TRADER("Trader"),
        FETCH("Fetch quest"),
        HUNT("Hunt in an area"),
        FERRY("Ferry");

        final String label;

        Kind(String label) {
            this.label = label;
        }
    }

    private static final String ON_THE_MAP = "Pick it on the map next";

    private final FormServices services;
    private final Level level;
    private final Kind kind;
    private final Consumer<Asset> select;
    private final GridPane form = Controls.form();
    private final RefusalLabel notice = new RefusalLabel();
    private final TextField name = Controls.withId(new TextField(), "pattern-name");
    private final TextField title = Controls.withId(new TextField(), "pattern-title");
    private final TextField amount = Controls.withId(new TextField("5"), "pattern-amount");
    private final TextField price = Controls.withId(new TextField(), "pattern-price");
    private final List<StoryPattern.Item> items = new ArrayList<>();
    private Optional<Asset> giver = Optional.empty();
    private Optional<Asset> after = Optional.empty();
    private Optional<String> place = Optional.empty();

    PatternDialog(FormServices services, Level level, Kind kind, Consumer<Asset> select) {
        this.services = services;
        this.level = level;
        this.kind = kind;
        this.select = select;
    }

    void open() {
        boolean quest = kind == Kind.FETCH || kind == Kind.HUNT;
        optional(
                "Who",
                "A new character",
                (catalogue, query) -> ReferenceChoices.assets(catalogue, ReferenceKind.OBJECT, query)
                        .filter(choice ->
                                StoryKind.CHARACTER.is(choice.value()) && catalogue.isInOpenMap(choice.value())),
                chosen -> {
                    giver = chosen;
                    name.setDisable(chosen.isPresent());
                });
        Controls.field(form, "Character's name", name);
        if (quest) {
            Controls.field(form, "Quest's name", title);
        }
        if (kind == Kind.TRADER || kind == Kind.FETCH) {
            itemRow();
        } else {
            optional(
                    kind == Kind.HUNT ? "Area" : "Destination",
                    ON_THE_MAP,
                    (catalogue, query) -> ReferenceChoices.ofMap(level, placeKind(), query),
                    chosen -> place = chosen);
        }
        if (quest) {
            Controls.field(form, "How many", amount);
            optional(
                    "Offered after",
                    "From the start",
                    (catalogue, query) -> ReferenceChoices.assets(catalogue, ReferenceKind.QUEST, query),
                    chosen -> after = chosen);
        }
        price.setText(quest ? "50" : kind == Kind.TRADER ? "20" : "0");
        Controls.field(form, quest ? "Reward (experience)" : "Price (experience)", price);
        VBox content = Controls.styled(
                new VBox(
                        8,
                        form,
                        notice,
                        Controls.hint(
                                "A new character is placed by your next click. All of it can be changed afterwards.")),
                "form-panel",
                "editor-form");
        content.setPrefWidth(460);
        Dialog<ButtonType> dialog =
                services.dialogs().form("New " + kind.label.toLowerCase(Locale.ROOT), content, "Create");
        Dialogs.acceptButton(dialog).addEventFilter(ActionEvent.ACTION, event -> {
            if (!notice.attempt(() -> requireComplete(quest))) {
                dialog.getDialogPane().getScene().getWindow().sizeToScene();
                event.consume();
            }
        });

        if (!Dialogs.confirmed(dialog)) {
            return;
        }
        if (place.isPresent() || kind == Kind.TRADER || kind == Kind.FETCH) {
            finish(pattern(place.orElse("")), same -> same);
        } else {
            services.mapPick().named(placeKind(), (value, first) -> finish(pattern(value), first));
        }
    }

    private ReferenceKind placeKind() {
        return kind == Kind.HUNT ? ReferenceKind.AREA : ReferenceKind.SPAWNPOINT;
    }

    private void itemRow() {
        Button button = button("pattern-items", "Choose…");
        Picker.Search<StoryPattern.Item> search = (catalogue, query) -> Stream.concat(
                ReferenceChoices.assets(catalogue, ReferenceKind.ITEM, query)
                        .map(choice -> choice.map(StoryPattern.Item::of)),
                Picker.notInstalled(catalogue, IdSpace.ITEM, query).map(choice -> choice.map(StoryPattern.Item::byId)));
        Consumer<StoryPattern.Item> add = item -> {
            items.removeIf(other -> kind == Kind.FETCH || other.equals(item));
            items.add(item);
            button.setText(
                    Words.some(items.stream().map(StoryPattern.Item::name).toList(), 3));
        };
        Controls.field(
                form,
                kind == Kind.TRADER ? "Goods" : "Item to bring",
                kind == Kind.TRADER
                        ? services.pickers().attachStaying(button, "An item's name or id", search, notice, add)
                        : services.pickers().attach(button, "An item's name or id", search, notice, add));
    }

    /** A picker whose first choice is to choose nothing. */
    private <T> void optional(String label, String none, Picker.Search<T> search, Consumer<Optional<T>> picked) {
        Button button = button(Form.id(label).replace("edit-", "pattern-"), none);
        Controls.field(
                form,
                label,
                services.pickers()
                        .<Map.Entry<String, Optional<T>>>attach(
                                button,
                                "Search by name",
                                (catalogue, query) -> Stream.concat(
                                        Stream.of(new Picker.Choice<>(none, "", Map.entry(none, Optional.<T>empty())))
                                                .filter(any -> query.isEmpty()),
                                        search.find(catalogue, query)
                                                .map(choice -> new Picker.Choice<>(
                                                        choice.title(),
                                                        choice.detail(),
                                                        Map.entry(choice.title(), Optional.of(choice.value()))))),
                                notice,
                                choice -> {
                                    button.setText(choice.getKey());
                                    picked.accept(choice.getValue());
                                }));
    }

    private static Button button(String id, String text) {
        Button button = Controls.styled(Controls.withId(new Button(text), id), "picker-button");
        button.setMnemonicParsing(false);
        button.setMaxWidth(Double.MAX_VALUE);
        return button;
    }

    private void requireComplete(boolean quest) {
        if ((giver.isEmpty() && name.getText().isBlank())
                || (quest && title.getText().isBlank())) {
            throw new Refusal(
                    "Type a name for the " + (giver.isEmpty() && name.getText().isBlank() ? "character" : "quest"));
        } else if (items.isEmpty() && (kind == Kind.TRADER || kind == Kind.FETCH)) {
            throw new Refusal("Choose an item");
        } else if (kind == Kind.HUNT
                && new MapNames(level).of(ReferenceKind.AREA).isEmpty()) {
            throw new Refusal("This map has no navigation area yet, so it has no zombies. Place one from the palette");
        }
        pattern("0");
    }

    private StoryPattern pattern(String where) {
        int cost = (int) TypedInput.whole(price.getText(), 0, 1_000_000);
        int count = (int) TypedInput.whole(amount.getText(), 1, Short.MAX_VALUE);
        return switch (kind) {
            case TRADER -> new StoryPattern.Trader(List.copyOf(items), cost);
            case FETCH -> new StoryPattern.Fetch(title.getText().strip(), items.get(0), count, cost, after);
            case HUNT -> new StoryPattern.Hunt(title.getText().strip(), Integer.parseInt(where), count, cost, after);
            case FERRY -> new StoryPattern.Ferry(where, cost);
        };
    }

    private void finish(StoryPattern pattern, UnaryOperator<Level> first) {
        Consumer<Function<Level, PatternWriter.Written>> write =
                writer -> services.edits().edit("Add a " + kind.label.toLowerCase(Locale.ROOT), now -> {
                    PatternWriter.Written written = writer.apply(first.apply(now));
                    Platform.runLater(() -> select.accept(written.character()));
                    return written.level();
                });
        giver.ifPresentOrElse(
                character -> write.accept(
                        now -> PatternWriter.forExisting(now, services.game().catalogue(), pattern, character)),
                () -> services.mapPick()
                        .place(
                                name.getText().strip() + " stands",
                                at -> write.accept(now -> PatternWriter.forNew(
                                        now, services.game().catalogue(), pattern, name.getText(), at))));
    }
}
