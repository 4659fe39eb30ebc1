package app.turnstone.ui.controls;

import atlantafx.base.theme.Styles;
import java.util.Set;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Ties a text input to a value of the map. What is typed becomes one edit on Enter, on leaving the input, and before a
 * shortcut such as Save; Escape takes it back. Refused text stays for correcting, with the reason.
 */
public final class TextBinding {
    private static final Set<KeyCode> TEXT_SHORTCUTS =
            Set.of(KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X, KeyCode.Z, KeyCode.Y);

    private final TextInputControl input;
    private final RefusalLabel notice;
    private final Consumer<String> edit;
    private final EventHandler<MouseEvent> clickElsewhere = this::commitUnlessInside;
    private @Nullable Scene watched;
    private String value = "";

    /** The value as the input holds it, which is without control characters. */
    private String shown = "";

    private boolean committing;

    /** The edit may throw a {@link Refusal}. */
    public TextBinding(TextInputControl input, RefusalLabel notice, Consumer<String> edit) {
        this.input = input;
        this.notice = notice;
        this.edit = edit;
        input.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        Controls.selectOnEntry(input, text -> text.matches("-?[0-9.:]+%?"));
        input.focusedProperty().addListener((property, was, focused) -> onFocus(focused));
    }

    public TextInputControl input() {
        return input;
    }

    /** Shows the map's value. Typing in progress survives unless that value changed. */
    public void show(String next) {
        if (!next.equals(value)) {
            value = next;
            if (!committing) {
                revert();
            }
        }
    }

    public boolean isEdited() {
        return !input.getText().equals(shown);
    }

    public void commit() {
        if (committing) {
            return;
        }
        committing = true;
        try {
            boolean accepted = !isEdited() || notice.attempt(() -> edit.accept(input.getText()));
            if (accepted) {
                revert();
            } else {
                Controls.mark(input, "danger", true);
            }
        } finally {
            committing = false;
        }
    }

    public void revert() {
        if (!input.getText().equals(value)) {
            int caret = input.getCaretPosition();
            input.setText(value);
            input.positionCaret(caret);
        }
        shown = input.getText();
        if (input.getPseudoClassStates().contains(Styles.STATE_DANGER)) {
            Controls.mark(input, "danger", false);
            notice.clear();
        }
    }

    private void onKey(KeyEvent key) {
        KeyCode code = key.getCode();
        if (code == KeyCode.ESCAPE && isEdited()) {
            revert();
            key.consume();
        } else if (code == KeyCode.ENTER && (input instanceof TextField || key.isShortcutDown())) {
            commit();
            key.consume();
        } else if (key.isShortcutDown() && (code == KeyCode.Z || code == KeyCode.Y) && !isEdited()) {
            // With nothing typed to take back, undo and redo are the map's.
            key.consume();
            Event.fireEvent(input.getScene(), key.copyFor(input.getScene(), input.getScene()));
        } else if (key.isShortcutDown() && !key.isAltDown() && code.isLetterKey() && !TEXT_SHORTCUTS.contains(code)) {
            commit();
        }
    }

    /** Menus do not take the focus, so a click on one is watched for as well. */
    private void onFocus(boolean focused) {
        if (watched != null) {
            watched.removeEventFilter(MouseEvent.MOUSE_PRESSED, clickElsewhere);
        }
        watched = focused ? input.getScene() : null;
        if (watched != null) {
            watched.addEventFilter(MouseEvent.MOUSE_PRESSED, clickElsewhere);
        } else if (input.getScene() != null) {
            commit();
        }
    }

    private void commitUnlessInside(MouseEvent click) {
        if (!input.contains(input.sceneToLocal(click.getSceneX(), click.getSceneY()))) {
            commit();
        }
    }
}
