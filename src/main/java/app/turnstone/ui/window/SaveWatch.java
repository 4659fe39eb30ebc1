package app.turnstone.ui.window;

import app.turnstone.store.maps.SaveOutlook;
import app.turnstone.ui.shell.Shell;
import app.turnstone.workspace.OpenMap;
import java.util.HashSet;
import java.util.Set;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Keeps track of what a save would write and what it would do to the hash, without holding up edits. */
final class SaveWatch {
    private final Shell shell;
    private final ReadOnlyObjectWrapper<@Nullable SaveOutlook> outlook = new ReadOnlyObjectWrapper<>();
    private final Set<String> upgradesNoted = new HashSet<>();
    private @Nullable OpenMap described;
    private boolean busy;

    SaveWatch(Shell shell) {
        this.shell = shell;
        shell.mapProperty().addListener((property, before, now) -> update());
        shell.onSwitch(() -> {
            upgradesNoted.clear();
            described = null;
            outlook.set(null);
        });
    }

    /** Null while no map is open. It follows the level a moment behind. */
    ReadOnlyObjectProperty<@Nullable SaveOutlook> outlook() {
        return outlook.getReadOnlyProperty();
    }

    /** Until the outlook has caught up, any edited file counts. */
    boolean hasUnsaved() {
        OpenMap open = shell.mapProperty().get();
        SaveOutlook known = outlook.get();
        if (open == null || open.edited().isEmpty()) {
            return false;
        }
        return known == null
                || !isDescribed(open)
                || !known.changes().isEmpty()
                || known.problem().isPresent();
    }

    private boolean isDescribed(OpenMap open) {
        return described != null
                && described.stored() == open.stored()
                && described.history().level() == open.history().level();
    }

    private void update() {
        OpenMap open = shell.mapProperty().get();
        if (busy || open == null || isDescribed(open)) {
            return;
        }
        busy = true;
        shell.tasks().then(shell.workspace().outlook().whenComplete((result, failure) -> busy = false), result -> {
            if (shell.map().filter(now -> now.opening() == open.opening()).isPresent()) {
                described = open;
                outlook.set(result);
                result.changes().stream()
                        .flatMap(change -> change.upgrade().stream())
                        .filter(upgradesNoted::add)
                        .forEach(shell.notices()::inform);
            }
            update();
        });
    }
}
