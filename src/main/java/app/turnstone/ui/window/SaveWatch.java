package app.turnstone.ui.window;

import app.turnstone.store.maps.SaveOutlook;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.workspace.OpenMap;
import app.turnstone.workspace.Workspace;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Keeps track of what a save would write and what it would do to the hash, without holding up edits. */
final class SaveWatch {
    private final CurrentMap currentMap;
    private final Tasks tasks;
    private final Notices notices;
    private final Workspace workspace;
    private final ReadOnlyObjectWrapper<@Nullable SaveOutlook> outlook = new ReadOnlyObjectWrapper<>();
    private boolean upgradeNoted;
    private @Nullable OpenMap described;
    private boolean busy;

    SaveWatch(CurrentMap currentMap, Tasks tasks, Notices notices, Workspace workspace) {
        this.currentMap = currentMap;
        this.tasks = tasks;
        this.notices = notices;
        this.workspace = workspace;
        currentMap.mapProperty().addListener((property, before, now) -> update());
        currentMap.beforeSwitch(() -> {
            upgradeNoted = false;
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
        OpenMap open = currentMap.mapProperty().get();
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
        OpenMap open = currentMap.mapProperty().get();
        if (busy || open == null || isDescribed(open)) {
            return;
        }
        busy = true;
        Consumer<SaveOutlook> show = currentMap.unlessSwitched(result -> {
            described = open;
            outlook.set(result);
            result.changes().stream()
                    .flatMap(change -> change.upgrade().stream())
                    .filter(sentence -> !upgradeNoted)
                    .findFirst()
                    .ifPresent(sentence -> {
                        upgradeNoted = true;
                        if (notices.shown().stream().noneMatch(shown -> shown.contains(sentence))) {
                            notices.inform(sentence);
                        }
                    });
        });
        tasks.then(
                workspace.outlook().whenComplete((result, failure) -> busy = false), show.andThen(result -> update()));
    }
}
