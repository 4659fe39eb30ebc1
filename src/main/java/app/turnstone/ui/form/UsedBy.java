package app.turnstone.ui.form;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.Reference;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.shell.Tasks;
import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;

/** Everything that names an asset or a table, each as a link that leads there. */
public final class UsedBy {
    private static final int SHOWN = 2;

    private final FlowPane node = new FlowPane(8, 0);
    private final Pickers pickers;
    private final Latest<List<Reference>> uses;

    public UsedBy(String id, Tasks tasks, Pickers pickers) {
        this.pickers = pickers;
        uses = tasks.latest(this::list);
        node.setId(id);
        node.setPrefWrapLength(200);
        node.setMinWidth(0);
    }

    public Region node() {
        return node;
    }

    /** Takes no room without an asset. */
    public void show(Level level, Catalogue catalogue, Optional<Asset> asset) {
        Controls.show(node, asset.isPresent());
        asset.ifPresent(shown -> uses.request(
                List.of(level, catalogue, shown),
                () -> LinkIndex.of(level, catalogue).usedBy(shown)));
    }

    /** For one of the level's own tables. */
    public void show(Level level, Catalogue catalogue, SpawnKind kind, int index) {
        Controls.show(node, true);
        uses.request(
                List.of(level, catalogue, kind, index),
                () -> LinkIndex.of(level, catalogue).naming(kind, index));
    }

    private void list(List<Reference> found) {
        List<Reference> each = List.copyOf(found.stream()
                .collect(Collectors.toMap(
                        use -> use.file() + use.holder().label(),
                        use -> use,
                        (first, later) -> first,
                        LinkedHashMap::new))
                .values());
        node.getChildren()
                .setAll(Controls.label(
                        each.isEmpty() ? "Nothing else in this map names it." : "Used by", Styles.TEXT_MUTED));
        for (Reference use : each.subList(0, Math.min(SHOWN, each.size()))) {
            Hyperlink link = new Hyperlink(use.holder().label());
            link.setMnemonicParsing(false);
            link.maxWidthProperty().bind(node.widthProperty().subtract(24));
            link.setTooltip(new Tooltip(use.file() + ", " + use.key()));
            link.setOnAction(event -> pickers.open(use.holder()));
            node.getChildren().add(link);
        }
        if (each.size() > SHOWN) {
            node.getChildren()
                    .add(pickers.attach(
                            Controls.styled(
                                    new Button(Words.format("All %,d…", each.size())), Styles.SMALL, Styles.FLAT),
                            "Search what uses it",
                            (catalogue, query) -> each.stream()
                                    .filter(use -> SearchFields.matches(
                                            query, use.holder().label()))
                                    .map(use -> new Picker.Choice<>(use.holder().label(), use.key(), use.holder())),
                            new RefusalLabel(),
                            pickers::open));
        }
    }
}
