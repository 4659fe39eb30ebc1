package app.turnstone.ui.shell;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/**
 * Something that the user can do from a menu, by its keys, or through Ctrl+K.
 *
 * @param label only shown
 * @param checked for a switch, which shows a tick and is flipped before {@code run} is called
 */
public record Action(
        ActionId id,
        String label,
        Runnable run,
        @Nullable Ikon icon,
        @Nullable KeyCombination keys,
        ObservableValue<Boolean> enabled,
        @Nullable BooleanProperty checked) {

    public static Action of(ActionId id, String label, Runnable run) {
        return new Action(id, label, run, null, null, new SimpleBooleanProperty(true), null);
    }

    public static Action toggle(ActionId id, String label, BooleanProperty checked) {
        return new Action(id, label, () -> {}, null, null, new SimpleBooleanProperty(true), checked);
    }

    public Action icon(Ikon next) {
        return new Action(id, label, run, next, keys, enabled, checked);
    }

    /** Such as {@code Shortcut+S} or {@code F1}. They work all over the window, so leave plain letters to a view. */
    public Action keys(String combination) {
        return new Action(id, label, run, icon, KeyCombination.valueOf(combination), enabled, checked);
    }

    public Action when(ObservableValue<Boolean> condition) {
        return new Action(id, label, run, icon, keys, condition, checked);
    }
}
