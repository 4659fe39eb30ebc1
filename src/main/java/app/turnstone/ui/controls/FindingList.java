package app.turnstone.ui.controls;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** A list of things amiss, folded under a one-line summary. It takes no room while there are none. */
public final class FindingList {
    private static final int MAX_SHOWN = 100;

    /** A button's text, and the edit behind it. */
    public record Cure(String label, Runnable edit) {}

    public record Finding(String message, List<Cure> cures) {}

    private final RefusalLabel notice = new RefusalLabel();
    private final VBox rows = new VBox(2);
    private final TitledPane pane;
    private List<?> shown = List.of();

    public FindingList(String id) {
        ScrollPane scroll = Widgets.scrolling(new VBox(4, notice, rows));
        scroll.setMaxHeight(140);
        pane = Controls.withId(Widgets.styled(new TitledPane("", scroll), "findings", Styles.DENSE), id);
        pane.setAnimated(false);
        pane.setExpanded(false);
        pane.setMinHeight(Region.USE_PREF_SIZE);
        Widgets.show(pane, false);
    }

    public Node node() {
        return pane;
    }

    /** Serious findings unfold the list when they appear. */
    public <T> void show(String title, boolean serious, List<T> found, Function<T, Finding> describe) {
        if (found.equals(shown)) {
            return;
        }
        pane.setExpanded(pane.isExpanded() || (serious && found.size() > shown.size()));
        shown = found;
        pane.setText(title);
        pane.setGraphic(new FontIcon(serious ? MaterialDesignA.ALERT_OUTLINE : MaterialDesignI.INFORMATION_OUTLINE));
        Widgets.mark(pane, "serious", serious);
        Widgets.show(pane, !found.isEmpty());
        rows.getChildren()
                .setAll(found.stream()
                        .limit(MAX_SHOWN)
                        .map(describe)
                        .map(this::row)
                        .toList());
        if (found.size() > MAX_SHOWN) {
            rows.getChildren().add(Controls.hint("and " + (found.size() - MAX_SHOWN) + " more"));
        }
    }

    private Node row(Finding finding) {
        HBox row = Controls.row(Widgets.grow(Controls.wrapped(finding.message())));
        for (Cure cure : finding.cures()) {
            Button button = Widgets.rigid(Widgets.styled(new Button(cure.label()), Styles.SMALL));
            button.setOnAction(event -> notice.attempt(cure.edit()));
            row.getChildren().add(button);
        }
        return row;
    }
}
