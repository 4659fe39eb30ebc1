package app.turnstone.ui.controls;

import app.turnstone.base.Refusal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.binding.BooleanExpression;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** A file's path, typed or chosen. */
public final class FileField {
    private final TextField path = new TextField();
    private final HBox row;

    /** {@code choose} opens the system's dialog. */
    public FileField(String id, Supplier<Optional<Path>> choose, Runnable changed) {
        HBox.setHgrow(path, Priority.ALWAYS);
        path.setPromptText("Type a path, or browse");
        path.textProperty().addListener((property, before, after) -> changed.run());
        row = Controls.row(
                Controls.withId(path, id),
                Controls.iconButton(
                        MaterialDesignF.FOLDER_OPEN_OUTLINE,
                        "Browse",
                        () -> choose.get().ifPresent(file -> path.setText(file.toString()))));
    }

    public Node node() {
        return row;
    }

    public BooleanExpression empty() {
        return path.textProperty().isEmpty();
    }

    /** Windows' "Copy as path" adds quotes, which are dropped. */
    public Path value() {
        String text = StringUtils.unwrap(path.getText().strip(), '"');
        try {
            if (text.isEmpty()) {
                throw new Refusal("Choose a file");
            }
            return Path.of(text).toAbsolutePath();
        } catch (InvalidPathException e) {
            throw new Refusal(text + " is not a file's path", e);
        }
    }
}
