package app.turnstone.ui.window;

import app.turnstone.base.Words;
import app.turnstone.store.SavePlan;
import app.turnstone.store.SaveStep;
import app.turnstone.store.maps.SaveOutlook;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The save steps in order, each with the files that it will write, or last wrote. */
final class SavePanel {
    private final Label summary = Controls.wrapped("");
    private final FlowPane steps = new FlowPane(Orientation.VERTICAL, 18, 2);
    private final ScrollPane root;

    SavePanel(Actions actions, SaveWatch watch, MapLifecycle lifecycle) {
        steps.setPrefWrapLength(122);
        Button save =
                Controls.button("Save", MaterialDesignC.CONTENT_SAVE_OUTLINE, () -> actions.perform(ActionId.SAVE));
        save.getStyleClass().add(Styles.SMALL);
        VBox content = new VBox(6, Controls.row(save, summary), new Group(steps));
        content.setPadding(new Insets(8, 12, 8, 12));
        root = new ScrollPane(content);
        root.setFitToWidth(true);
        InvalidationListener update =
                unused -> show(watch.outlook().get(), lifecycle.lastSaved().get());
        watch.outlook().addListener(update);
        lifecycle.lastSaved().addListener(update);
        update.invalidated(watch.outlook());
    }

    Node node() {
        return root;
    }

    private void show(@Nullable SaveOutlook outlook, List<SavePlan.Change> lastSaved) {
        boolean pending = outlook != null && !outlook.changes().isEmpty();
        List<SavePlan.Change> changes = outlook != null && pending ? outlook.changes() : lastSaved;
        String state = pending
                ? "Saving writes " + Words.count(changes.size(), "file") + " and leaves all others as they are."
                : changes.isEmpty()
                        ? "Nothing has changed."
                        : "The last save wrote " + Words.count(changes.size(), "file") + ".";
        summary.setText(outlook == null ? "" : outlook.problem().orElse(state));
        steps.getChildren()
                .setAll(Stream.of(SaveStep.values())
                        .map(step -> row(
                                step,
                                changes.stream()
                                        .filter(change -> change.step() == step)
                                        .toList(),
                                pending))
                        .toList());
    }

    private static Label row(SaveStep step, List<SavePlan.Change> changes, boolean pending) {
        String name = (step.compareTo(SaveStep.EDITOR) <= 0 ? (step.ordinal() + 1) + ". " : "") + step.label();
        if (changes.isEmpty()) {
            Label idle = Controls.label(name, Styles.TEXT_SUBTLE);
            idle.setGraphic(new FontIcon(MaterialDesignC.CIRCLE_SMALL));
            return idle;
        }
        Label row = Controls.label(
                name + ": " + (changes.size() == 1 ? changes.get(0).verb() : Words.count(changes.size(), "file")),
                pending ? Styles.WARNING : Styles.SUCCESS);
        row.setGraphic(new FontIcon(pending ? MaterialDesignP.PENCIL_OUTLINE : MaterialDesignC.CHECK));
        row.setTooltip(new Tooltip(changes.stream()
                .limit(30)
                .map(change -> change.upgrade().orElse(change.file() + " " + change.verb()))
                .collect(Collectors.joining("\n"))));
        return row;
    }
}
