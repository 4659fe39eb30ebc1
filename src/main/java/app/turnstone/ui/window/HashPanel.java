package app.turnstone.ui.window;

import app.turnstone.base.Digest;
import app.turnstone.store.LevelHash;
import app.turnstone.store.maps.SaveOutlook;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The level hash entry by entry, and which entries a save will change. */
final class HashPanel {
    private record Row(String index, String label, String digest, String onSave) {}

    private final Label summary = Controls.wrapped("");
    private final TableView<Row> table = Lists.table(
            "This map has no hash.",
            List.of(
                    Lists.<Row>column("#", 40, Row::index), Lists.<Row>column("Entry", 220, Row::label),
                    Lists.<Row>column("SHA-1", 380, Row::digest), Lists.<Row>column("On save", 90, Row::onSave)));
    private final VBox root;

    HashPanel(SaveWatch watch) {
        Button copy = Controls.button(
                "Copy as log",
                MaterialDesignC.CONTENT_COPY,
                () -> Optional.ofNullable(watch.outlook().get())
                        .flatMap(SaveOutlook::hash)
                        .ifPresent(hash -> Controls.copyToClipboard(String.join("\n", hash.log()))));
        copy.getStyleClass().add(Styles.SMALL);
        HBox head = Controls.row(copy, Controls.withId(summary, "hash-summary"));
        head.setPadding(new Insets(6, 12, 6, 12));
        root = new VBox(head, table);
        VBox.setVgrow(table, Priority.ALWAYS);
        watch.outlook().addListener((property, before, now) -> show(now));
        show(watch.outlook().get());
    }

    private void show(@Nullable SaveOutlook now) {
        table.getItems().setAll(now == null ? List.of() : rows(now));
        summary.setText(now == null ? "" : summary(now));
    }

    Node node() {
        return root;
    }

    private static String summary(SaveOutlook outlook) {
        String now = outlook.hash()
                .map(hash -> "Level hash " + hash.combined())
                .orElseGet(() -> outlook.problem().orElse(""));
        return outlook.changesHash()
                ? now
                        + outlook.hashAfter()
                                .map(hash -> " becomes " + hash.combined().brief()
                                        + " on save: servers and players all need the new copy")
                                .orElse("")
                : now;
    }

    private static List<Row> rows(SaveOutlook outlook) {
        List<LevelHash.Entry> now = outlook.hash().map(LevelHash::entries).orElse(List.of());
        Map<String, Digest> after = new LinkedHashMap<>();
        outlook.hashAfter()
                .map(LevelHash::entries)
                .orElse(now)
                .forEach(entry -> after.put(entry.label(), entry.digest()));
        List<Row> rows = new ArrayList<>();
        for (LevelHash.Entry entry : now) {
            Digest next = after.get(entry.label());
            rows.add(new Row(
                    Integer.toString(rows.size()),
                    entry.label(),
                    entry.digest().toString(),
                    next == null ? "goes" : next.equals(entry.digest()) ? "" : "changes"));
        }
        now.forEach(entry -> after.remove(entry.label()));
        after.forEach((label, digest) -> rows.add(new Row("", label, digest.toString(), "is added")));
        return rows;
    }
}
