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
    public record Fix(String label, Runnable edit) {}

    public record Finding(String message, List<Fix> fixes) {}

    private final RefusalLabel notice = new RefusalLabel();
    private final VBox rows = new VBox(2);
    private final TitledPane pane;
    private List<?> shown = List.of();

    public FindingList(String id) {
        ScrollPane scroll = Controls.scrolling(new VBox(4, notice, rows));
        scroll.setMaxHeight(140);
        pane = Controls.withId(Controls.styled(new TitledPane("", scroll), "findings", Styles.DENSE), id);
        pane.setAnimated(false);
        pane.setExpanded(false);
        pane.setMinHeight(Region.USE_PREF_SIZE);
        Controls.show(pane, false);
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
        Controls.mark(pane, "serious", serious);
        Controls.show(pane, !found.isEmpty());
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
        HBox row = Controls.row(Controls.grow(Controls.wrapped(finding.message())));
        for (Fix fix : finding.fixes()) {
            Button button = Controls.rigid(Controls.styled(new Button(fix.label()), Styles.SMALL));
            button.setOnAction(event -> notice.attempt(fix.edit()));
            row.getChildren().add(button);
        }
        return row;
    }
}
