package app.turnstone.ui.shell;

import app.turnstone.base.Refusal;
import app.turnstone.ui.controls.Controls;
import atlantafx.base.theme.Styles;
import java.io.UncheckedIOException;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** Short messages that float over the window's corner and leave by themselves. */
public final class Notices {
    private static final int MOST = 3;

    /** With more characters than these on show, the pile would reach the tool's options, so earlier successes make way. */
    private static final int ROOM = 300;

    private final VBox stack = new VBox(8);

    Notices() {
        stack.setId("notices");
        stack.setAlignment(Pos.BOTTOM_RIGHT);
        stack.setPickOnBounds(false);
        // No wider than the right-hand panel, so that it leaves the coordinates and the timeline free.
        stack.setMaxSize(272, Region.USE_PREF_SIZE);
    }

    public void inform(String text) {
        show(text, Styles.ACCENT, MaterialDesignI.INFORMATION_OUTLINE);
    }

    public void succeed(String text) {
        show(text, Styles.SUCCESS, MaterialDesignC.CHECK_CIRCLE_OUTLINE);
    }

    public void warn(String text) {
        show(text, Styles.WARNING, MaterialDesignA.ALERT_OUTLINE);
    }

    /** Runs something that may be refused, shows why if it is, and says whether it went through. */
    public boolean attempt(Runnable work) {
        try {
            work.run();
            return true;
        } catch (Refusal | UncheckedIOException e) {
            warn(Refusal.describe(e));
            return false;
        }
    }

    /** The texts on show, oldest first. */
    public List<String> shown() {
        return stack.getChildren().stream()
                .map(node -> (String) node.getUserData())
                .toList();
    }

    public Region node() {
        return stack;
    }

    private void show(String text, String style, Ikon icon) {
        Label message = Controls.wrapped(text);
        message.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(message, Priority.ALWAYS);
        HBox notice = new HBox(10, new FontIcon(icon), message);
        notice.getChildren()
                .add(Controls.iconButton(
                        MaterialDesignC.CLOSE,
                        "Dismiss",
                        () -> stack.getChildren().remove(notice)));
        notice.getStyleClass().addAll("notice", style);
        notice.setUserData(text);
        stack.getChildren().removeIf(shown -> text.equals(shown.getUserData()));
        if (shown().stream().mapToInt(String::length).sum() + text.length() > ROOM) {
            stack.getChildren().removeIf(shown -> shown.getStyleClass().contains(Styles.SUCCESS));
        }
        stack.getChildren().add(notice);
        stack.getChildren().remove(0, Math.max(0, stack.getChildren().size() - MOST));
        PauseTransition reading = new PauseTransition(Duration.seconds(3 + text.length() / 14.0));
        reading.setOnFinished(event -> {
            if (notice.isHover()) {
                reading.playFromStart();
            } else {
                stack.getChildren().remove(notice);
            }
        });
        reading.play();
    }
}
