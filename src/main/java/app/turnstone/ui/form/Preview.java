package app.turnstone.ui.form;

import app.turnstone.base.Refusal;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.RunningTask;
import app.turnstone.ui.shell.Tasks;
import atlantafx.base.theme.Styles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * A picture in a dialog that is worked out again, in the background, whenever a choice changes. It holds the result
 * that goes with the picture, so that what is accepted is what was seen.
 */
public final class Preview<T> {
    /** {@code acceptable} is false where the result is only there to show why it will not do. */
    public record Shown<T>(T result, BufferedImage picture, List<String> remarks, boolean acceptable) {}

    private record Attempt<T>(@Nullable Shown<T> shown, String failure) {}

    private final ImageView view = new ImageView();
    private final Label status = Controls.label("", "preview-status");
    private final VBox remarks = new VBox(6);
    private final StackPane frame;
    private final Latest<Attempt<T>> work;
    private final BooleanProperty notReady = new SimpleBooleanProperty(true);
    private RunningTask running = new RunningTask("");
    private @Nullable T result;
    private Consumer<T> listener = shown -> {};

    public Preview(Tasks tasks, double side) {
        this(tasks, side, side);
    }

    public Preview(Tasks tasks, double width, double height) {
        view.setPreserveRatio(true);
        view.setFitWidth(width);
        view.setFitHeight(height);
        status.visibleProperty().bind(status.textProperty().isNotEmpty());
        frame = new StackPane(view, status);
        frame.getStyleClass().add("preview");
        frame.setMinSize(width, height);
        frame.setMaxSize(width, height);
        work = tasks.latest(this::show);
    }

    /** Copies a picture for JavaFX. Safe on any thread. */
    public static Image toFx(BufferedImage picture) {
        int width = picture.getWidth();
        WritableImage image = new WritableImage(width, picture.getHeight());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        width,
                        picture.getHeight(),
                        PixelFormat.getIntArgbInstance(),
                        picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width),
                        0,
                        width);
        return image;
    }

    public Node picture() {
        return frame;
    }

    /** Lays something over the picture. */
    public void cover(Node node) {
        frame.getChildren().add(node);
    }

    /** What there is to say about the result, or why there is none. */
    public Node remarks() {
        return remarks;
    }

    /** Reads the choices on the JavaFX thread, and gives the work for them. Either may be refused. */
    public void update(Supplier<Tasks.Job<Shown<T>>> choices) {
        stop();
        RunningTask progress = new RunningTask("");
        running = progress;
        status.setText("Working…");
        try {
            Tasks.Job<Shown<T>> job = choices.get();
            work.request(() -> {
                try {
                    return new Attempt<>(job.run(progress), "");
                } catch (Refusal | IOException | UncheckedIOException | CancellationException e) {
                    return new Attempt<>(null, Refusal.describe(e));
                }
            });
        } catch (Refusal e) {
            show(new Attempt<>(null, Refusal.describe(e)));
        }
    }

    /** Lays the choices and remarks out beside the picture, and gives the result if the user accepts it. */
    public Optional<T> ask(Dialogs dialogs, String title, String accept, Node choices, BooleanExpression invalid) {
        ScrollPane scroll = new ScrollPane(remarks);
        scroll.setFitToWidth(true);
        scroll.setPrefHeight(90);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        VBox left = new VBox(10, choices, scroll);
        left.setPrefWidth(420);
        return ask(dialogs.form(title, new HBox(18, left, frame), accept), invalid);
    }

    /** For a dialog that lays the picture out itself. */
    public Optional<T> ask(Dialog<ButtonType> dialog, BooleanExpression invalid) {
        Dialogs.acceptButton(dialog).disableProperty().bind(notReady.or(invalid));
        Optional<T> answer = Dialogs.confirmed(dialog) ? Optional.ofNullable(result) : Optional.empty();
        stop();
        return answer;
    }

    private void stop() {
        running.cancel();
        work.drop();
        result = null;
        notReady.set(true);
    }

    private void show(Attempt<T> attempt) {
        Shown<T> shown = attempt.shown;
        boolean fine = shown != null && shown.acceptable;
        status.setText("");
        view.setImage(shown == null ? null : toFx(shown.picture));
        remarks.getChildren()
                .setAll((shown == null ? List.of(attempt.failure) : shown.remarks)
                        .stream()
                                .map(text -> Controls.wrapped(
                                        Strings.CS.appendIfMissing(text, "."),
                                        fine ? Styles.TEXT_NORMAL : Styles.DANGER))
                                .toList());
        result = shown != null && fine ? shown.result : null;
        notReady.set(!fine);
        Optional.ofNullable(result).ifPresent(listener);
    }

    /** Is told of each result that can be accepted. */
    public void onResult(Consumer<T> next) {
        listener = next;
    }
}
