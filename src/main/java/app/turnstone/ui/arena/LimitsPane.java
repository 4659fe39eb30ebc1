package app.turnstone.ui.arena;

import app.turnstone.arena.LimitKey;
import app.turnstone.arena.Limits;
import app.turnstone.arena.Mishap;
import app.turnstone.level.LevelFile;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.form.Form;
import app.turnstone.ui.shell.MapEdits;
import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;

/** The limits by which the team signs its arena off, edited in the team's file. */
final class LimitsPane {
    private final Form<Limits> form = new Form<>(164);
    private final VBox root;

    LimitsPane(MapEdits edits, ArenaModel model) {
        Label faults = Controls.wrapped("", "caution");
        ToggleButton draw = Controls.withId(
                Controls.styled(new ToggleButton("Draw the play area on the map"), Styles.SMALL), "limits-draw");
        draw.selectedProperty().bindBidirectional(model.drawsArea);
        form.setVgap(1);
        for (LimitKey key : LimitKey.ALL) {
            if (LimitKey.shareOf(Mishap.NEVER_CLOSES).equals(Optional.of(key))) {
                form.wide(Controls.heading("The most of a circle's rounds that may"));
            }
            TextField input = Controls.withId(new TextField(), "limit-" + key.name());
            input.setPromptText(
                    key == LimitKey.ACCEPT
                            ? "none"
                            : key == LimitKey.DIFFICULTIES
                                    ? "all"
                                    : LimitKey.shareOf(Mishap.OUTSIDE_PLAY_AREA).equals(Optional.of(key))
                                            ? "0%"
                                            : "no limit");
            input.setTooltip(new Tooltip(key.name() + ", such as " + key.example()));
            TextBinding binding = new TextBinding(
                    input,
                    form.row(key.label(), input),
                    text -> edits.edit("Set the limit " + key.name(), level -> Limits.with(level, key, text)));
            form.onShow(limits -> binding.show(limits.text(key)));
        }
        root = Controls.styled(
                new VBox(
                        Controls.shownWhen(faults, faults.textProperty().isNotEmpty()),
                        form,
                        draw,
                        Controls.hint("Saved with the map, in " + LevelFile.TEAM
                                + ". Problems, the release and the commands judge by the same limits.")),
                "arena-pane");
        model.onSetup(setup -> {
            form.show(setup.arena().limits());
            faults.setText(String.join("\n", setup.arena().limits().faults()));
        });
    }

    Node node() {
        return root;
    }
}
