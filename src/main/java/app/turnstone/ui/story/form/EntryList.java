package app.turnstone.ui.story.form;

import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.AssetForm;
import app.turnstone.assets.schema.AssetKey;
import app.turnstone.assets.schema.EntryEdits;
import app.turnstone.links.AssetFiles;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.form.Form;
import app.turnstone.ui.shell.Picker;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** One list of an asset or entry, with a row for each of its entries. */
final class EntryList {
    private final FormServices services;
    private final OpenAsset open;
    private final AssetEntry parent;
    private final AssetKey list;
    private final List<EntryRow> rows = new ArrayList<>();
    private final VBox entries = new VBox(3);
    private final VBox node;
    private boolean unfoldsNext;

    EntryList(FormServices services, OpenAsset open, AssetEntry parent, AssetKey list) {
        this.services = services;
        this.open = open;
        this.parent = parent;
        this.list = list;
        RefusalLabel notice = new RefusalLabel();
        AssetForm form = AssetForm.named(list.entryForm());
        Button add = Controls.styled(
                Controls.smallButton(Form.id(list.label()).replace("edit-", "add-"), "Add", MaterialDesignP.PLUS),
                Styles.FLAT);
        if (form.variants().isEmpty()) {
            add.setOnAction(event -> notice.attempt(() -> add("")));
        } else {
            services.pickers()
                    .attach(
                            add,
                            "What kind?",
                            (catalogue, query) -> form.variants().stream()
                                    .filter(kind -> SearchFields.matches(query, kind.label() + " " + kind.variant()))
                                    .map(kind -> new Picker.Choice<>(kind.label(), kind.variant(), kind.variant())),
                            notice,
                            this::add);
        }
        Controls.show(add, open.isOwn());
        Label title = Controls.label(list.label(), parent.position().isEmpty() ? "heading" : Styles.TEXT_MUTED);
        title.setTooltip(new Tooltip(parent.path(list.name())));
        node = Controls.styled(
                new VBox(Controls.row(title, add), notice, entries),
                parent.position().isEmpty() ? "story-section" : "story-list");
    }

    Node node() {
        return node;
    }

    void show(AssetEntry owner) {
        List<AssetEntry> now = owner.entries(list);
        Controls.show(node, open.isOwn() || !now.isEmpty());
        while (rows.size() > now.size()) {
            entries.getChildren().remove(rows.remove(rows.size() - 1).node());
        }
        for (AssetEntry entry : now) {
            if (entry.index() == rows.size()) {
                rows.add(new EntryRow(services, open, entry, unfoldsNext));
                entries.getChildren().add(rows.get(entry.index()).node());
            }
            rows.get(entry.index()).show(entry, now.size());
        }
        unfoldsNext = false;
    }

    /** A count of kills gets a flag of its own at once. */
    private void add(String type) {
        unfoldsNext = true;
        open.editWith(assets -> {
            String counter = type.startsWith("Kills_")
                    ? Integer.toString(assets.flag(AssetFiles.name(open.draft()) + ": count " + (rows.size() + 1)))
                    : "";
            return draft -> {
                AssetDraft next = EntryEdits.add(draft, parent, list.name(), type);
                return counter.isEmpty() ? next : next.set(EntryEdits.last(next, parent, list.name()), "ID", counter);
            };
        });
    }
}
