package app.turnstone.ui.spawns;

import app.turnstone.assets.Catalogue;
import app.turnstone.edit.spawns.TableOdds;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import app.turnstone.things.indexed.TableSet;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;

/** What one point of a table yields, or one zombie's drop, likeliest first. */
final class OddsList extends VBox {
    private record Share(String name, double chance, double ofLargest) {}

    private record Shown(List<Share> shares, List<String> remarks) {}

    private final Label title = Controls.label("", "heading");
    private final Label remarks = Controls.wrapped("", "caution");
    private final ListView<Share> list = Controls.withId(new ListView<>(), "spawn-odds");
    private final Latest<Shown> latest;

    OddsList(Tasks tasks) {
        super(8);
        latest = tasks.latest(shown -> {
            list.getItems().setAll(shown.shares);
            remarks.setText(String.join("\n", shown.remarks));
            Controls.show(remarks, !shown.remarks.isEmpty());
        });
        list.getStyleClass().add(Styles.DENSE);
        list.setFocusTraversable(false);
        Lists.cells(list, (cell, share) -> {
            Label name = Controls.grow(new Label(share.name));
            name.setMnemonicParsing(false);
            ProgressBar bar = Controls.styled(new ProgressBar(share.ofLargest), Styles.SMALL, "odds-bar");
            cell.setPrefWidth(0);
            cell.setGraphic(Controls.row(
                    name, bar, Controls.label(String.format(Locale.ROOT, "%.2f%%", 100 * share.chance), "odds-share")));
        });
        getStyleClass().addAll("panel", "odds-side");
        getChildren().addAll(title, remarks, Controls.grow(list));
    }

    /** A negative index shows nothing. */
    void show(Catalogue catalogue, TableSet tables, int index) {
        boolean zombie = tables.kind() == SpawnKind.ZOMBIE;
        title.setText(zombie ? "Real odds of one drop" : "Real odds of one spawn");
        latest.request(() -> {
            if (index < 0) {
                return new Shown(List.of(), List.of());
            }
            SpawnTable table = zombie
                    ? tables.loot(tables.zombies().get(index))
                            .orElse(new SpawnTable(
                                    Rgb.WHITE,
                                    ShortText.EMPTY,
                                    tables.zombies().get(index).lootId(),
                                    List.of()))
                    : tables.plain().get(index);
            TableOdds odds = TableOdds.of(table, zombie ? SpawnKind.ITEM : tables.kind(), catalogue);
            if (table.spawnAssetId() != 0
                    && catalogue.spawnTables().table(table.spawnAssetId()).isEmpty()) {
                return new Shown(List.of(), odds.remarks());
            }
            double largest = odds.assets().values().stream().reduce(odds.nothing(), Math::max);
            Stream<Share> assets = odds.assets().entrySet().stream()
                    .map(entry -> new Share(
                            TableForm.name(catalogue, TableOdds.space(tables.kind()), entry.getKey()),
                            entry.getValue(),
                            entry.getValue() / largest));
            return new Shown(
                    Stream.concat(assets, Stream.of(new Share("Nothing", odds.nothing(), odds.nothing() / largest)))
                            .filter(share -> share.chance > 0)
                            .sorted(Comparator.comparingDouble(Share::chance).reversed())
                            .toList(),
                    odds.remarks());
        });
    }
}
