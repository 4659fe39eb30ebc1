package app.turnstone.ui.overlays;

import app.turnstone.store.find.MapSummary;
import app.turnstone.store.maps.MapStore;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.workspace.OverlaySet;
import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Chooses maps to overlay, by name or by the game's menu tab, or snapshots of the open map. */
final class OverlayChooser {
    private static final String ALL = "All maps";
    private static final String SNAPSHOTS = "Snapshots of this map";

    private record Candidate(OverlaySet.Entry entry, String title, String detail, Set<String> categories) {}

    private final Dialogs dialogs;
    private final ObservableList<Candidate> candidates = FXCollections.observableArrayList();
    private final FilteredList<Candidate> shown = new FilteredList<>(candidates);
    private final ListView<Candidate> list = Controls.withId(new ListView<>(shown), "overlay-choices");
    private final ComboBox<String> category = Controls.choice(
            Stream.of(
                            Stream.of(ALL),
                            Stream.of(MapSummary.MenuTab.values()).map(MapSummary.MenuTab::label),
                            Stream.of(SNAPSHOTS))
                    .flatMap(names -> names)
                    .toList(),
            ALL,
            name -> name);
    private final TextField search =
            Controls.grow(SearchFields.create("overlay-search", "Search by name", this::filter));

    OverlayChooser(CurrentMap currentMap, GameData game, Tasks tasks, Dialogs dialogs, MapStore store) {
        this.dialogs = dialogs;
        Path open = currentMap.map().orElseThrow().folder();
        for (MapSummary map : game.maps()) {
            candidates.add(new Candidate(
                    OverlaySet.Entry.of(map.location().folder(), ""),
                    map.title(),
                    map.location().folder().equals(open)
                            ? "This map, as saved"
                            : map.info()
                                    .map(info -> info.size().label() + " · "
                                            + info.type().label())
                                    .orElse(""),
                    Stream.concat(Stream.of(ALL), map.tabs().stream().map(MapSummary.MenuTab::label))
                            .collect(Collectors.toSet())));
        }
        tasks.then(
                tasks.quietly(() -> store.snapshots(open).list()),
                snapshots -> snapshots.forEach(snapshot -> candidates.add(new Candidate(
                        OverlaySet.Entry.of(open, snapshot.id()),
                        snapshot.when(),
                        snapshot.reason(),
                        Set.of(SNAPSHOTS)))));
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setPrefSize(480, 300);
        list.getStyleClass().add(Styles.DENSE);
        list.setPlaceholder(Controls.hint("Nothing here. File > Add a folder of maps brings more."));
        Lists.cells(
                list,
                (cell, it) -> cell.setGraphic(Controls.row(
                        new Label(it.title), Controls.spacer(), Controls.label(it.detail, Styles.TEXT_MUTED))));
        category.valueProperty().addListener((property, before, after) -> filter());
        filter();
    }

    Optional<List<OverlaySet.Entry>> ask() {
        Button all =
                Controls.smallButton("Select all", MaterialDesignS.SELECT_ALL, list.getSelectionModel()::selectAll);
        Dialog<ButtonType> dialog = dialogs.form(
                "Overlay other maps",
                new VBox(
                        8,
                        Controls.row(search, Controls.rigid(Controls.withId(category, "overlay-category"))),
                        list,
                        Controls.row(Controls.hint("Ctrl+click chooses several."), Controls.spacer(), all)),
                "Overlay");
        Dialogs.acceptButton(dialog)
                .disableProperty()
                .bind(Bindings.isEmpty(list.getSelectionModel().getSelectedItems()));
        SearchFields.leadsTo(search, list);
        Dialogs.answers(list, dialog);
        return Dialogs.confirmed(dialog)
                ? Optional.of(list.getSelectionModel().getSelectedItems().stream()
                        .map(Candidate::entry)
                        .toList())
                : Optional.empty();
    }

    private void filter() {
        shown.setPredicate(it -> it.categories.contains(category.getValue())
                && SearchFields.matches(search.getText(), it.title + " " + it.entry.label()));
        if (shown.size() == 1) {
            list.getSelectionModel().selectFirst();
        }
    }
}
