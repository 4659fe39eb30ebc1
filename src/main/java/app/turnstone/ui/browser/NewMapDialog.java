package app.turnstone.ui.browser;

import app.turnstone.level.Level;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.store.LevelTemplate;
import app.turnstone.ui.shell.Controls;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.shell.TargetField;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.layout.GridPane;
import org.apache.commons.io.function.IOSupplier;

/** Asks for a new map's name, size and type. */
final class NewMapDialog {
    /** The level is made off the JavaFX thread. */
    record Request(Path folder, IOSupplier<Level> level) {}

    private final Shell shell;
    private final GridPane form = Controls.form();
    private final TargetField target;
    private final ComboBox<LevelSize> size =
            Controls.choice(List.of(LevelSize.values()), LevelSize.SMALL, it -> it.label() + " (" + it.side() + " m)");
    private final ComboBox<LevelType> type = Controls.choice(
            List.of(LevelType.SURVIVAL, LevelType.ARENA, LevelType.HORDE), LevelType.SURVIVAL, LevelType::label);

    NewMapDialog(Shell shell, Path usualParent) {
        this.shell = shell;
        target = new TargetField(shell, form, usualParent, "New map");
        Controls.field(form, "Size", Controls.withId(size, "new-size"));
        Controls.field(form, "Type", Controls.withId(type, "new-type"));
    }

    Optional<Request> show() {
        Dialog<ButtonType> dialog = shell.dialogs().form("New map", form, "Create");
        Dialogs.acceptButton(dialog).disableProperty().bind(target.invalid());
        if (!Dialogs.confirmed(dialog)) {
            return Optional.empty();
        }
        LevelSize chosenSize = size.getValue();
        LevelType chosenType = type.getValue();
        Optional<Path> game = shell.game().installation().game();
        return Optional.of(new Request(target.folder(), () -> LevelTemplate.create(chosenSize, chosenType, game)));
    }
}
