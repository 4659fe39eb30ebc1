package app.turnstone.ui.window;

import app.turnstone.base.Words;
import app.turnstone.store.maps.SaveOutlook;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.TaskBar;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.workspace.OpenMap;
import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The bottom line: the features' items, running work, unsaved files and the level hash. */
final class StatusBar {
    private final CurrentMap currentMap;

    private final Hyperlink unsaved = new Hyperlink();
    private final Hyperlink hash = new Hyperlink();
    private final HBox bar;

    StatusBar(CurrentMap currentMap, Tasks tasks, Docks docks, ObservableList<Node> statusItems, SaveWatch watch) {
        this.currentMap = currentMap;
        HBox items = Controls.row();
        items.setSpacing(14);
        Bindings.bindContent(items.getChildren(), statusItems);
        unsaved.setOnAction(event -> docks.show(Dock.SAVE));
        hash.setOnAction(event -> docks.show(Dock.HASH));
        Stream.of(unsaved, hash).forEach(link -> link.setMinWidth(Region.USE_PREF_SIZE));
        bar = Controls.row(
                Controls.shownWhen(items, currentMap.hasMap()),
                Controls.spacer(),
                Controls.shownWhen(new HBox(TaskBar.of(tasks, 130)), currentMap.hasMap()),
                Controls.spacer(),
                Controls.withId(unsaved, "unsaved"),
                Controls.withId(hash, "hash"));
        bar.setSpacing(16);
        bar.getStyleClass().add("status-bar");
        watch.outlook().addListener((property, before, now) -> show(now));
        show(null);
    }

    Node node() {
        return bar;
    }

    private void show(@Nullable SaveOutlook outlook) {
        unsaved.setVisible(outlook != null);
        hash.setVisible(outlook != null);
        if (outlook != null) {
            int files = outlook.changes().size();
            boolean blocked = files == 0
                    && outlook.hash().isPresent()
                    && outlook.problem().isPresent();
            unsaved.setText(
                    currentMap.map().filter(OpenMap::readOnly).isPresent()
                            ? "Read-only"
                            : blocked
                                    ? "Cannot be saved"
                                    : files == 0 ? "All saved" : Words.count(files, "file") + " unsaved");
            hash.setText(
                    outlook.hash().map(it -> "Hash " + it.combined().brief()).orElse("No hash")
                            + (outlook.changesHash() ? " (changes on save)" : ""));
            unsaved.pseudoClassStateChanged(Styles.STATE_WARNING, files > 0 || blocked);
            hash.pseudoClassStateChanged(
                    Styles.STATE_WARNING,
                    outlook.changesHash() || outlook.hash().isEmpty());
        }
    }
}
