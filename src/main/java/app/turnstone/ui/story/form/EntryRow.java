package app.turnstone.ui.story.form;

import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.EntryEdits;
import app.turnstone.links.EntryWords;
import app.turnstone.ui.controls.Controls;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** One entry as a sentence, which unfolds into its form. A page, or an index, is shown as its one input. */
final class EntryRow {
    private final OpenAsset open;
    private final EntryForm form;
    private final boolean plain;
    private final Label title = Controls.grow(Controls.wrapped("", "entry-title"));
    private final FontIcon arrow = new FontIcon();
    private final Button up;
    private final Button down;
    private final VBox node;
    private AssetEntry entry;
    private boolean unfolded;

    EntryRow(FormServices services, OpenAsset open, AssetEntry first, boolean unfolded) {
        this.open = open;
        entry = first;
        plain = first.form().keys().size() == 1 && first.form().variants().isEmpty();
        this.unfolded = unfolded || plain;
        form = new EntryForm(services, open);
        Consumer<UnaryOperator<AssetDraft>> edit = change -> services.notices().attempt(() -> open.edit(change));
        up = Controls.iconButton(
                MaterialDesignA.ARROW_UP, "Move up", () -> edit.accept(draft -> EntryEdits.move(draft, entry, -1)));
        down = Controls.iconButton(
                MaterialDesignA.ARROW_DOWN, "Move down", () -> edit.accept(draft -> EntryEdits.move(draft, entry, 1)));
        HBox buttons = Controls.styled(
                Controls.rigid(new HBox(
                        up,
                        down,
                        Controls.styled(
                                Controls.iconButton(
                                        MaterialDesignC.CLOSE,
                                        "Remove",
                                        () -> edit.accept(draft -> EntryEdits.remove(draft, entry))),
                                "entry-remove"))),
                "entry-buttons");
        Controls.show(buttons, open.isOwn());
        title.setGraphic(arrow);
        title.setMnemonicParsing(false);
        title.setMaxWidth(Double.MAX_VALUE);
        title.setMinHeight(Region.USE_PREF_SIZE);
        title.setFocusTraversable(true);
        title.setOnMouseClicked(click -> toggle());
        title.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.SPACE || key.getCode() == KeyCode.ENTER) {
                toggle();
            }
        });
        node = plain
                ? new VBox(new HBox(2, Controls.grow((Region) form.node()), buttons))
                : Controls.styled(
                        new VBox(new HBox(2, title, buttons), Controls.styled(form.node(), "entry-body")),
                        "story-entry");
    }

    Node node() {
        return node;
    }

    void show(AssetEntry now, int count) {
        entry = now;
        String conditions =
                now.entries("Conditions").stream().map(open.words()::sentence).collect(Collectors.joining("; "));
        title.setText((now.is("Message") || now.is("Response") ? now.index() + "  " : "")
                + summary(open, now)
                + (conditions.isEmpty() || unfolded ? "" : "\nIf: " + StringUtils.abbreviate(conditions, "…", 110)));
        up.setDisable(now.index() == 0);
        down.setDisable(now.index() == count - 1);
        arrow.setIconCode(unfolded ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT);
        Controls.show(form.node(), unfolded);
        if (unfolded) {
            form.show(now);
        }
    }

    /** What it says to players, or else its sentence. */
    static String summary(OpenAsset open, AssetEntry entry) {
        Optional<AssetEntry> said = entry.is("Message")
                ? entry.entries("Pages").stream().findFirst()
                : Optional.of(entry).filter(each -> each.is("Response"));
        return said.map(each ->
                        StringUtils.abbreviate(EntryWords.plain(open.texts().shown(each, "")), "…", 90))
                .orElseGet(() -> open.words().sentence(entry));
    }

    private void toggle() {
        unfolded = !unfolded;
        AssetEntry.Position at = entry.position().orElseThrow();
        show(entry, at.parent().entries(at.list()).size());
    }
}
