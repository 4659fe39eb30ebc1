package app.turnstone.ui.assets;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.FindingList;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.form.Banner;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.shell.Tasks;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Searches the assets of the game, the Workshop and the map. */
final class CataloguePanel implements Panel {
    private static final String ALL_KINDS = "All kinds";

    private final CurrentMap currentMap;
    private final GameData game;
    private final Banner noGame;
    private final AssetPreview preview;
    private final TextField search =
            SearchFields.create("asset-search", "Search by name, type, id or GUID", this::refresh);
    private final ComboBox<String> kind = new ComboBox<>();
    private final CheckBox onlyMap = Controls.rigid(new CheckBox("Only this map's"));
    private final FindingList findings = new FindingList("asset-findings");
    private final TableView<Asset> table = Controls.withId(Lists.table("No asset matches.", List.of()), "asset-list");
    private final Label detail = Controls.grow(Controls.hint(""));
    private final Latest<List<Asset>> results;
    private final VBox node;

    CataloguePanel(CurrentMap currentMap, GameData game, Tasks tasks, Pickers pickers, AssetPreview preview) {
        this.preview = preview;
        this.currentMap = currentMap;
        this.game = game;
        results = tasks.latest(this::show);
        noGame = Banner.noGame(game);
        kind.getItems().add(ALL_KINDS);
        Stream.of(IdSpace.values()).map(CataloguePanel::kindOf).forEach(kind.getItems()::add);
        kind.setValue(ALL_KINDS);
        kind.setOnAction(event -> refresh());
        onlyMap.setOnAction(event -> refresh());
        table.getColumns().add(Lists.column("Name", 230, Asset::name, name -> name));
        table.getColumns().add(Lists.column("Type", 170, Asset::type, type -> type));
        table.getColumns().add(Lists.column("Id", 70, Asset::id, id -> id == 0 ? "" : id.toString()));
        table.getColumns().add(Lists.column("From", 150, asset -> asset.source().label(), source -> source));

        table.getSelectionModel().selectedItemProperty().addListener((property, old, asset) -> describe());
        Button open = Controls.shownWhen(
                Controls.smallButton(
                        "Open the table",
                        MaterialDesignP.PENCIL,
                        () -> pickers.openTable(table.getSelectionModel().getSelectedItem())),
                table.getSelectionModel()
                        .selectedItemProperty()
                        .map(asset -> asset.is("Spawn"))
                        .orElse(false));
        HBox foot = Controls.row(
                detail, open, copyButton("Copy id", asset -> asset.id()), copyButton("Copy GUID", Asset::guid));
        node = new VBox(
                noGame.node(),
                Controls.styled(Controls.row(Controls.grow(search), Controls.rigid(kind), onlyMap), "tools"),
                findings.node(),
                Controls.grow(new HBox(Controls.grow(table), preview.node())),
                Controls.styled(foot, "tools"));
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        noGame.refresh();
        Optional.ofNullable(table.getSelectionModel().getSelectedItem()).ifPresent(preview::show);
        Catalogue catalogue = game.catalogue();
        String query = search.getText();
        String wanted = kind.getValue();
        boolean own = onlyMap.isSelected();
        results.request(
                List.of(catalogue, query, wanted, own),
                () -> catalogue.search(query).stream()
                        .filter(asset -> (wanted.equals(ALL_KINDS) || wanted.equals(kindOf(asset.space())))
                                && (!own || catalogue.isInOpenMap(asset)))
                        .toList());
        List<Long> missing = catalogue.missingWorkshopItems(currentMap.config().requiredWorkshopIds());
        List<String> amiss = Stream.of(
                        missing.stream()
                                .map(id -> "Required Workshop item " + Long.toUnsignedString(id)
                                        + " is not installed or has no assets, so the game's menus refuse this map"),
                        catalogue.problems().stream(),
                        catalogue.clashes().stream()
                                .sorted(Comparator.comparing(clash -> !catalogue.isInOpenMap(clash.winner())
                                        && !catalogue.isInOpenMap(clash.loser())))
                                .map(Catalogue.Clash::describe))
                .flatMap(lines -> lines)
                .toList();
        findings.show(
                "Clashes: %d. Files not loaded: %d. Missing Workshop items: %d."
                        .formatted(
                                catalogue.clashes().size(), catalogue.problems().size(), missing.size()),
                !missing.isEmpty(),
                amiss,
                text -> new FindingList.Finding(text, List.of()));
    }

    private static String kindOf(IdSpace space) {
        return space == IdSpace.NONE ? "Without an id" : StringUtils.capitalize(space.label()) + "s";
    }

    private void show(List<Asset> found) {
        table.getItems().setAll(found);
        table.sort();
        describe();
    }

    private void describe() {
        Asset asset = table.getSelectionModel().getSelectedItem();
        if (asset == null) {
            detail.setText(
                    table.getItems().size() + " of " + game.catalogue().assets().size() + " assets");
            return;
        }
        preview.show(asset);
        String leads = asset.is("Redirector") || asset.is("VehicleRedirector")
                ? ", redirects to "
                        + game.catalogue()
                                .find(asset.body().guid(asset.is("Redirector") ? "TargetAsset" : "TargetVehicle"))
                                .map(Asset::label)
                                .orElse("nothing installed")
                : "";
        detail.setText((asset.guid().isNone() ? "No GUID" : "GUID " + asset.guid()) + leads + "\n" + asset.path());
    }

    private Button copyButton(String text, Function<Asset, Object> value) {
        Button button = Controls.smallButton(
                text,
                MaterialDesignC.CONTENT_COPY,
                () -> Controls.copyToClipboard(
                        value.apply(table.getSelectionModel().getSelectedItem()).toString()));
        button.disableProperty()
                .bind(table.getSelectionModel().selectedItemProperty().isNull());
        return button;
    }
}
