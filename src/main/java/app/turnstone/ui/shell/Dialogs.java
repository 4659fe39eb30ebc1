package app.turnstone.ui.shell;

import app.turnstone.ui.controls.Controls;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** Questions and file choosers, owned by the window and in its theme. */
public final class Dialogs {
    /** One way to answer a question. The label is only shown, and the id is what the caller gets back. */
    public record Answer<A extends Enum<A>>(A id, String label) {}

    private final Stage owner;
    private final Deque<Path> presetFiles = new ArrayDeque<>();
    private File lastFolder = SystemUtils.getUserHome();

    Dialogs(Stage owner) {
        this.owner = owner;
    }

    /** A dialog with this content, a default button of that name, and Cancel. Show it with {@link #confirmed}. */
    public Dialog<ButtonType> form(String title, Node content, String accept) {
        Dialog<ButtonType> dialog = plain(title, content);
        dialog.getDialogPane()
                .getButtonTypes()
                .setAll(new ButtonType(accept, ButtonBar.ButtonData.OK_DONE), ButtonType.CANCEL);
        // Left alone, Enter would untick the box that has just been ticked.
        content.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER
                    && (key.getTarget() instanceof CheckBox || key.getTarget() instanceof RadioButton)) {
                key.consume();
                ((Button) acceptButton(dialog)).fire();
            }
        });
        return dialog;
    }

    /** A dialog with this content and a Close button. */
    public Dialog<ButtonType> plain(String title, Node content) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        if (SystemUtils.IS_OS_LINUX) {
            InputBlock.behind(dialog);
        }
        dialog.setTitle(title);
        dialog.setHeaderText(title);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        dialog.getDialogPane().getButtonTypes().setAll(ButtonType.CLOSE);
        // Left alone, the focus starts on Cancel whenever the default button is disabled, and Enter then cancels.
        dialog.setOnShown(event -> Platform.runLater(() -> {
            centre(dialog);
            Controls.firstUsable(content, "text-input")
                    .or(() -> Optional.of(content)
                            .filter(unused -> acceptButton(dialog).isDisabled()))
                    .ifPresent(Node::requestFocus);
        }));
        return dialog;
    }

    /** The default button of a {@link #form}, to disable while the input is not right. */
    public static Node acceptButton(Dialog<ButtonType> form) {
        return form.getDialogPane()
                .lookupButton(form.getDialogPane().getButtonTypes().get(0));
    }

    public static boolean confirmed(Dialog<ButtonType> form) {
        return form.showAndWait()
                .filter(button -> button.getButtonData() == ButtonBar.ButtonData.OK_DONE)
                .isPresent();
    }

    /** Gives the answer that was chosen, or nothing for Cancel. The first is the default. */
    public <A extends Enum<A>> Optional<A> ask(String question, String detail, Answer<A> first, Answer<A> second) {
        Dialog<ButtonType> dialog = question(question, detail, first.label);
        dialog.getDialogPane().getButtonTypes().add(new ButtonType(second.label, ButtonBar.ButtonData.OTHER));
        return fitButtons(dialog)
                .showAndWait()
                .filter(button -> button != ButtonType.CANCEL)
                .map(button -> button.getButtonData() == ButtonBar.ButtonData.OK_DONE ? first.id : second.id);
    }

    public boolean confirm(String question, String detail, String yes) {
        return confirmed(fitButtons(question(question, detail, yes)));
    }

    /** Over the window, and with its title bar on the screen however tall it is. */
    private void centre(Dialog<ButtonType> dialog) {
        Rectangle2D screen =
                Screen.getScreensForRectangle(owner.getX(), owner.getY(), owner.getWidth(), owner.getHeight()).stream()
                        .findFirst()
                        .orElse(Screen.getPrimary())
                        .getVisualBounds();
        // The window's own size can still be the desktop's placeholder.
        double width = dialog.getDialogPane().prefWidth(-1);
        double height =
                dialog.getDialogPane().prefHeight(width) + owner.getScene().getY();
        dialog.setX(Math.max(screen.getMinX(), owner.getX() + (owner.getWidth() - width) / 2));
        dialog.setY(Math.max(
                screen.getMinY(),
                Math.min(screen.getMaxY() - height, owner.getY() + (owner.getHeight() - height) / 2)));
    }

    private Dialog<ButtonType> question(String question, String detail, String accept) {
        Label text = Controls.wrapped(detail);
        text.setPrefWidth(460);
        return form(question, text, accept);
    }

    private static Dialog<ButtonType> fitButtons(Dialog<ButtonType> dialog) {
        dialog.getDialogPane()
                .getButtonTypes()
                .forEach(type ->
                        ButtonBar.setButtonUniformSize(dialog.getDialogPane().lookupButton(type), false));
        return dialog;
    }

    public Optional<Path> chooseFolder(String title, Optional<Path> start) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        start.filter(Files::isDirectory)
                .or(() -> Optional.of(lastFolder.toPath()).filter(Files::isDirectory))
                .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
        return chosen(chooser::showDialog);
    }

    /** Answers the next file chooser, since a script cannot reach the system's own. */
    public void presetFile(Path file) {
        presetFiles.add(file);
    }

    /** {@code patterns} are like {@code *.png}. */
    public Optional<Path> chooseFile(String title, String kind, String... patterns) {
        return chosen(chooser(title, kind, patterns)::showOpenDialog);
    }

    public Optional<Path> chooseNewFile(String title, String name, String kind, String... patterns) {
        FileChooser chooser = chooser(title, kind, patterns);
        chooser.setInitialFileName(name);
        return chosen(chooser::showSaveDialog);
    }

    /** On Linux a chooser with an owner would shrink a maximised window; see {@link InputBlock}. */
    private Optional<Path> chosen(Function<@Nullable Window, @Nullable File> chooser) {
        if (!presetFiles.isEmpty()) {
            return Optional.of(presetFiles.remove());
        }
        InputBlock block = new InputBlock(Optional.empty());
        try {
            Optional<File> file =
                    Optional.ofNullable(chooser.apply(SystemUtils.IS_OS_LINUX && owner.isMaximized() ? null : owner));
            lastFolder = file.map(File::getParentFile).orElse(lastFolder);
            return file.map(File::toPath);
        } finally {
            block.close();
        }
    }

    private FileChooser chooser(String title, String kind, String... patterns) {
        FileChooser chooser = new FileChooser();
        chooser.setInitialDirectory(lastFolder.isDirectory() ? lastFolder : null);
        chooser.setTitle(title);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(kind, patterns));
        return chooser;
    }

    /** Enter or a double click in the list accepts the dialog, and Escape closes it. A list would swallow both keys. */
    public static void answers(ListView<?> list, Dialog<ButtonType> dialog) {
        Button accept = (Button) acceptButton(dialog);
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                accept.fire();
            } else if (key.getCode() == KeyCode.ESCAPE) {
                dialog.close();
            }
        });
        list.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                accept.fire();
            }
        });
    }

    /** Asks for one line of text, which cannot be blank. */
    public Optional<String> askName(String title, String prompt, String suggestion, String accept) {
        TextField name = Controls.withId(new TextField(suggestion), "name-field");
        Dialog<ButtonType> dialog = form(title, new VBox(8, new Label(prompt), name), accept);
        acceptButton(dialog).disableProperty().bind(name.textProperty().map(String::isBlank));
        return confirmed(dialog) ? Optional.of(name.getText().strip()) : Optional.empty();
    }
}
