package app.turnstone.ui.loot;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.TypedInput;
import app.turnstone.edit.spawns.TableOdds;
import app.turnstone.level.Level;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.LootChoice;
import app.turnstone.loot.LootSearch;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.balance.LootScope;
import app.turnstone.loot.balance.LootShift;
import app.turnstone.loot.balance.Rebalancing;
import app.turnstone.operation.LootTarget;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Proposal;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.shell.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Asks what is wished for some things, shows all that would change, and makes it one undo step. */
final class BalanceDialog {
    enum Ask {
        AMOUNT("About so many"),
        MEDIAN("As many as in the median town"),
        ONLY("Only in these places"),
        REMOVE("Remove everywhere"),
        REPLACE("Replace everywhere with");

        private final String label;

        Ask(String label) {
            this.label = label;
        }
    }

    /** Without a level, the notices say why it cannot be done. */
    private record Shown(Optional<Level> level, String title, List<String> notices, List<LootShift> shifts) {}

    private final MapState state;
    private final LootChoice choice;
    private final HostedMap map;
    private final ComboBox<Ask> ask =
            Controls.withId(Controls.choice(List.of(Ask.values()), Ask.AMOUNT, each -> each.label), "balance-wish");
    private final TextField amount = Controls.withId(new TextField(), "balance-amount");
    private final List<CheckBox> places = new ArrayList<>();
    private final Label notices = Controls.withId(Controls.wrapped(""), "balance-notices");
    private final TableView<LootShift> shifts =
            Controls.withId(Lists.table("Nothing changes.", List.of()), "balance-shifts");
    private final BooleanProperty unready = new SimpleBooleanProperty(true);
    private final Latest<Shown> work;
    private Optional<Spawnable> replacement = Optional.empty();
    private Shown shown = new Shown(Optional.empty(), "", List.of(), List.of());

    BalanceDialog(Tasks tasks, MapState state, HostedMap map, LootChoice choice) {
        this.state = state;
        this.choice = choice;
        this.map = map;
        work = tasks.latest(this::show);
    }

    /** {@code place} is ticked at the start, and then asked to be like the median town. */
    void open(Dialogs dialogs, Pickers pickers, MapEdits edits, Optional<String> place) {
        Rebalancing balance = new Rebalancing(choice);
        for (LootScope scope : LootScope.all(map.level(), choice.points())) {
            CheckBox box =
                    new CheckBox(scope.name() + " (" + Words.count(scope.rows().size(), "point") + ")");
            box.setUserData(scope.name());
            box.setMnemonicParsing(false);
            box.setSelected(place.equals(Optional.of(scope.name())));
            box.selectedProperty().addListener((property, before, after) -> update());
            places.add(box);
        }
        ask.setValue(place.isPresent() ? Ask.MEDIAN : Ask.AMOUNT);
        amount.setText(Words.amount(balance.amount(map, balance.everyPoint(map.level())))
                .replace(",", ""));
        amount.setPrefColumnCount(6);
        Stream.<ObservableValue<?>>of(ask.valueProperty(), amount.textProperty())
                .forEach(input -> input.addListener((property, before, after) -> update()));
        shifts.getColumns()
                .setAll(List.of(
                        Lists.column("What changes", 190, shift -> shift.thing().label(map.catalogue())),
                        Lists.column("From", 100, shift -> shift.source().label()),
                        Lists.column(
                                "Expected",
                                130,
                                shift -> Words.amount(shift.before()) + " → " + Words.amount(shift.after())),
                        Lists.<LootShift, LootShift>column("By", 90, shift -> shift, LootShift::change)));
        shifts.getColumns().get(3).setSortable(false);
        notices.setMinHeight(Region.USE_PREF_SIZE);
        HBox content = new HBox(14, wishes(pickers), Controls.grow(new VBox(8, notices, Controls.grow(shifts))));
        content.setPrefSize(900, 440);
        Dialog<ButtonType> dialog =
                dialogs.form("Balance " + choice.label(), Controls.styled(content, "form-panel"), "Apply");
        Dialogs.acceptButton(dialog).disableProperty().bind(unready);
        update();

        if (Dialogs.confirmed(dialog)) {
            shown.level.ifPresent(level -> edits.accept(shown.title, state.level(), level));
        }
    }

    private Node wishes(Pickers pickers) {
        Button with = Controls.smallButton("balance-with", "Choose…", MaterialDesignS.SWAP_HORIZONTAL);
        pickers.attach(
                with,
                "A name or an id",
                (catalogue, query) -> LootSearch.find(catalogue, query)
                        .filter(asset -> asset.space() == TableOdds.space(choice.points()))
                        .map(asset -> new Picker.Choice<>(
                                asset.label(),
                                asset.type() + ", " + asset.source().label(),
                                asset)),
                new RefusalLabel(),
                asset -> {
                    with.setText(asset.label());
                    replacement = Optional.of(Spawnable.of(asset));
                    update();
                });
        TextField search = SearchFields.create("balance-places", "Search places and tables", () -> {});
        search.textProperty()
                .addListener((property, before, query) -> places.forEach(
                        box -> Controls.show(box, box.isSelected() || SearchFields.matches(query, box.getText()))));
        Button all = Controls.withId(
                Controls.smallButton(
                        "Tick these",
                        MaterialDesignC.CHECK_ALL,
                        () -> places.stream().filter(Node::isVisible).forEach(box -> box.setSelected(true))),
                "balance-tick");
        all.disableProperty().bind(search.textProperty().isEmpty());
        ask.setOnHidden(event ->
                (ask.getValue() == Ask.AMOUNT ? amount : hasPlaces(ask.getValue()) ? search : with).requestFocus());
        Label hint = Controls.hint("");
        hint.textProperty()
                .bind(ask.valueProperty()
                        .map(chosen -> chosen == Ask.AMOUNT
                                ? "In each place that is ticked. With none, on the whole map."
                                : chosen == Ask.ONLY
                                        ? "The total stays, and is shared by the places' sizes."
                                        : "In each place that is ticked."));
        hint.setMinHeight(Region.USE_PREF_SIZE);
        VBox where = Controls.grow(new VBox(
                6,
                hint,
                Controls.row(Controls.grow(search), Controls.rigid(all)),
                Controls.grow(Controls.scrolling(new VBox(6, places.toArray(Node[]::new))))));
        ask.setMaxWidth(Double.MAX_VALUE);
        VBox side = new VBox(
                8,
                ask,
                Controls.shownWhen(
                        Controls.row(
                                amount,
                                new Label("at the start, on " + map.difficulty().label())),
                        ask.valueProperty().isEqualTo(Ask.AMOUNT)),
                Controls.shownWhen(with, ask.valueProperty().isEqualTo(Ask.REPLACE)),
                Controls.shownWhen(where, ask.valueProperty().map(BalanceDialog::hasPlaces)));
        side.setMinWidth(320);
        side.setMaxWidth(320);
        return side;
    }

    private static boolean hasPlaces(Ask ask) {
        return ask != Ask.REMOVE && ask != Ask.REPLACE;
    }

    private void update() {
        Ask asked = ask.getValue();
        String typed = amount.getText();
        Optional<Spawnable> with = replacement;
        List<String> ticked = places.stream()
                .filter(box -> box.isSelected() && hasPlaces(asked))
                .map(box -> (String) box.getUserData())
                .toList();
        unready.set(true);
        work.request(() -> {
            try {
                LootTarget target = new LootTarget(
                        choice,
                        switch (asked) {
                            case AMOUNT -> new LootTarget.Wish.Amount(TypedInput.number(typed));
                            case MEDIAN -> new LootTarget.Wish.LikeMedian();
                            case ONLY -> new LootTarget.Wish.OnlyThere();
                            case REMOVE -> new LootTarget.Wish.Removal();
                            case REPLACE ->
                                new LootTarget.Wish.Replacement(
                                        with.orElseThrow(() -> new Refusal("Choose what is to come instead")));
                        },
                        ticked,
                        map.difficulty(),
                        map.host());
                Proposal proposal = target.propose(state, Progress.NONE);
                return new Shown(
                        Optional.of(proposal.accept()),
                        target.title(),
                        proposal.notices(),
                        target.shifts(state, proposal.level()));
            } catch (Refusal refusal) {
                return new Shown(Optional.empty(), "", List.of(Refusal.describe(refusal)), List.of());
            }
        });
    }

    private void show(Shown next) {
        shown = next;
        notices.setText(String.join(
                "\n", next.notices.stream().map(notice -> notice + ".").toList()));
        Controls.mark(notices, "danger", next.level.isEmpty());
        shifts.setVisible(next.level.isPresent());
        shifts.getItems().setAll(next.shifts);
        // A later request may be under way, whose answer this is not.
        Platform.runLater(() -> unready.set(!work.isIdle()
                || shown.level.filter(level -> level != state.level()).isEmpty()));
    }
}
