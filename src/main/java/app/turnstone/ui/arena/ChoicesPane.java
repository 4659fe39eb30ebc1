package app.turnstone.ui.arena;

import app.turnstone.arena.Round;
import app.turnstone.config.Difficulty;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.viewport.ViewMode;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.GridPane;

/** Who plays, on which difficulty, and in which view. */
final class ChoicesPane {
    private final GridPane form = Controls.form();

    ChoicesPane(ArenaModel model, ObjectProperty<ViewMode> mode, ObservableValue<Boolean> isArena) {
        form.setVgap(5);
        choice(
                "View",
                "arena-view",
                List.of(ViewMode.MAP, ViewMode.WORLD),
                mode,
                it -> it == ViewMode.MAP ? "Map" : "3D");
        choice("Difficulty", "arena-difficulty", List.of(Difficulty.values()), model.difficulty, Difficulty::label);
        MenuButton host = model.hosts.menu("arena-host");
        host.setMaxWidth(Double.MAX_VALUE);
        Controls.field(form, "Host", host);
        number("Seed", model.seed, 0, 999_999_999);
        int forAnyMap = form.getChildren().size();
        number("Players", model.players, 1, Round.Players.MAX);
        number("Teams", model.teams, 1, Round.Players.MAX);
        form.getChildren().stream().skip(forAnyMap).forEach(node -> Controls.shownWhen(node, isArena));
    }

    Node node() {
        return form;
    }

    private <T> void choice(
            String name, String id, List<T> values, ObjectProperty<T> property, Function<T, String> label) {
        ComboBox<T> box = Controls.withId(Controls.choice(values, property.get(), label), id);
        box.valueProperty().bindBidirectional(property);
        Controls.field(form, name, box);
    }

    private void number(String name, IntegerProperty property, int min, int max) {
        Controls.field(form, name, spinner(name, property, min, max));
    }

    static Spinner<Integer> spinner(String name, IntegerProperty property, int min, int max) {
        Spinner<Integer> spinner =
                Controls.withId(new Spinner<>(min, max, property.get()), "arena-" + name.toLowerCase(Locale.ROOT));
        spinner.setEditable(true);
        spinner.getEditor()
                .setTextFormatter(
                        new TextFormatter<>(change -> change.getControlNewText().matches("\\d{0,9}") ? change : null));
        spinner.valueProperty().addListener((observed, before, after) -> {
            property.set(after == null ? before : after);
            spinner.getValueFactory().setValue(property.get());
        });
        property.addListener(
                (observed, before, after) -> spinner.getValueFactory().setValue(after.intValue()));
        return spinner;
    }
}
