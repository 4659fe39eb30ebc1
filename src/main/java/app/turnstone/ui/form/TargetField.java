package app.turnstone.ui.form;

import app.turnstone.store.FolderNames;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.Dialogs;
import atlantafx.base.theme.Styles;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** A new folder's name and place, checked as they are typed. */
public final class TargetField {
    private final TextField name = new TextField();
    private final TextField parent = new TextField();
    private final Label problem = Controls.wrapped("", Styles.DANGER, Styles.TEXT_SMALL);

    private List<String> suggested;

    /** Adds its rows to a {@link Controls#form}. */
    public TargetField(Dialogs dialogs, GridPane form, Path usualParent, String suggestion) {
        HBox.setHgrow(parent, Priority.ALWAYS);
        parent.setPrefColumnCount(26);
        Controls.field(form, "Name", Controls.withId(name, "target-name"));
        Controls.field(
                form,
                "In folder",
                Controls.row(
                        Controls.withId(parent, "target-parent"),
                        Controls.iconButton(
                                MaterialDesignF.FOLDER_OPEN_OUTLINE,
                                "Choose a folder",
                                () -> dialogs.chooseFolder("Put the map in", Optional.of(usualParent))
                                        .ifPresent(folder -> parent.setText(folder.toString())))));
        Controls.field(form, "", problem);
        Stream.of(name, parent)
                .forEach(
                        field -> field.textProperty().addListener((property, before, now) -> problem.setText(check())));
        parent.setText(usualParent.toString());
        name.setText(suggestion);
        suggested = List.of(usualParent.toString(), suggestion);
    }

    /** A dialog with nothing but the two fields. */
    public static Optional<Path> ask(
            Dialogs dialogs, String title, String accept, Path usualParent, String suggestion) {
        GridPane form = Controls.form();
        TargetField field = new TargetField(dialogs, form, usualParent, suggestion);
        Dialog<ButtonType> dialog = dialogs.form(title, form, accept);
        Dialogs.acceptButton(dialog).disableProperty().bind(field.invalid());
        return Dialogs.confirmed(dialog) ? Optional.of(field.folder()) : Optional.empty();
    }

    /** Changes each field that still holds the last suggestion, and leaves what the user has typed. */
    public void suggest(Path nextParent, String nextName) {
        if (parent.getText().equals(suggested.get(0))) {
            parent.setText(nextParent.toString());
        }
        if (name.getText().equals(suggested.get(1))) {
            name.setText(nextName);
        }
        suggested = List.of(nextParent.toString(), nextName);
    }

    public void onChange(Runnable listener) {
        Stream.of(name, parent)
                .forEach(field -> field.textProperty().addListener((property, before, now) -> listener.run()));
    }

    public BooleanBinding invalid() {
        return problem.textProperty().isNotEmpty();
    }

    public Path folder() {
        return Path.of(parent.getText().strip())
                .resolve(name.getText())
                .toAbsolutePath()
                .normalize();
    }

    private String check() {
        try {
            return FolderNames.problem(name.getText())
                    .orElseGet(() -> Files.exists(folder()) ? "There is already a folder of that name" : "");
        } catch (InvalidPathException e) {
            return "That is not a folder's path";
        }
    }
}
