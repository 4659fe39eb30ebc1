package app.turnstone.ui.reach;

import app.turnstone.arena.SurveyTables;
import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.level.value.Vec3;
import app.turnstone.reach.Access;
import app.turnstone.reach.Reach;
import app.turnstone.reach.Target;
import app.turnstone.reach.Travel;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.walk.WalkMode;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The findings of the analysis and the travel times, beside the view. */
final class ReachPage {
    private record Row(String title, String detail, Vec3 position, String style) {}

    private final Views views;
    private final RouteTool tool;
    private final Label headline = Controls.withId(Controls.wrapped("", "arena-grade"), "reach-headline");
    private final Label counts = Controls.withId(Controls.wrapped(""), "reach-counts");
    private final Label assumptions = Controls.hint("");
    private final ListView<Row> findings = Controls.withId(new ListView<>(), "reach-findings");
    private final ComboBox<Difficulty> difficulty =
            Controls.choice(List.of(Difficulty.values()), Difficulty.NORMAL, Difficulty::label);
    private final TableView<Travel.FromSpawn> travel =
            Controls.withId(Lists.table("", travelColumns()), "reach-travel");
    private final VBox side;

    ReachPage(ReachModel model, Views views, RouteTool tool, WalkMode walking, Runnable show3d, Runnable exportReport) {
        this.views = views;
        this.tool = tool;
        Lists.cells(
                findings,
                (cell, row) -> cell.setGraphic(new VBox(
                        Controls.label(row.title, row.style),
                        Controls.label(row.detail, Styles.TEXT_SMALL, Styles.TEXT_MUTED))));
        findings.setFixedCellSize(42);
        findings.getSelectionModel()
                .selectedItemProperty()
                .addListener(
                        (property, before, row) -> Optional.ofNullable(row).ifPresent(chosen -> goTo(chosen.position)));
        travel.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, before, row) -> Optional.ofNullable(row)
                        .ifPresent(chosen -> goTo(chosen.spawn().position())));
        difficulty.valueProperty().addListener((property, before, after) -> travel.refresh());
        CheckBox skills = Controls.withId(new CheckBox("Full skills"), "reach-skills");
        skills.selectedProperty().bindBidirectional(walking.fullSkills());
        Button play = Controls.withId(
                Controls.smallButton("Play the route", MaterialDesignP.PLAY, () -> {
                    show3d.run();
                    tool.route.get().ifPresent(walking::play);
                }),
                "reach-play");
        play.disableProperty().bind(tool.route.map(Optional::isEmpty));
        Button walk = Controls.withId(
                Controls.smallButton("Walk there", MaterialDesignW.WALK, () -> {
                    show3d.run();
                    tool.goal().ifPresent(place -> walking.start(place, 0, body -> ""));
                }),
                "reach-walk");
        walk.disableProperty().bind(tool.text.isEmpty());
        Button export = Controls.withId(
                Controls.smallButton("HTML report…", MaterialDesignE.EXPORT, exportReport), "reach-export");
        export.disableProperty().bind(model.analysis.isEqualTo(Optional.empty()).or(model.status.isNotEmpty()));
        StackPane.setAlignment(export, Pos.TOP_RIGHT);
        StackPane.setMargin(export, new Insets(0, 12, 0, 0));
        Label route = Controls.withId(Controls.hint(""), "reach-route");
        route.textProperty()
                .bind(tool.text.map(
                        text -> text.isEmpty() ? "Click a place or a finding, for the route to it." : text));
        TabPane pages = Controls.styled(
                new TabPane(
                        new Tab("Findings", findings),
                        new Tab(
                                "Travel",
                                Controls.styled(
                                        new VBox(
                                                Controls.row(
                                                        Controls.grow(Controls.hint(
                                                                "Minutes on foot to a likely first find")),
                                                        Controls.rigid(difficulty)),
                                                Controls.grow(travel)),
                                        "reach-travel"))),
                Styles.DENSE,
                "dock");
        pages.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        side = Controls.styled(
                new VBox(
                        headline,
                        Controls.styled(new VBox(counts), "arena-pane"),
                        Controls.grow(new StackPane(pages, export)),
                        Controls.styled(
                                new VBox(route, Controls.row(play, walk, Controls.spacer(), skills), assumptions),
                                "arena-pane")),
                "reach-side");
        model.addListener(() -> show(model));
        model.status.addListener((property, before, after) -> showHeadline(model));
        show(model);
    }

    Node node() {
        return side;
    }

    void show(Optional<Travel> times) {
        travel.getItems().setAll(times.map(Travel::spawns).orElse(List.of()));
    }

    private List<TableColumn<Travel.FromSpawn, ?>> travelColumns() {
        List<TableColumn<Travel.FromSpawn, ?>> columns = new ArrayList<>();
        columns.add(Lists.column(
                "Spawn",
                84,
                from -> Words.format(
                        "%.0f, %.0f",
                        from.spawn().position().x(), from.spawn().position().z())));
        Stream.of(Travel.Need.values())
                .forEach(need -> columns.add(Lists.column(
                        need.label(),
                        22 + 7 * need.label().length(),
                        (Travel.FromSpawn from) ->
                                from.to(need, difficulty.getValue()).orElse(Double.POSITIVE_INFINITY),
                        SurveyTables::clock)));
        return columns;
    }

    private void goTo(Vec3 place) {
        views.flyTo(place, 12);
        tool.goTo(place);
    }

    private void show(ReachModel model) {
        Optional<Reach> reach = model.analysis.get().map(ReachModel.Analysis::reach);
        showHeadline(model);
        counts.setText(String.join("\n", reach.map(Reach::counts).orElse(List.of())));
        findings.setPlaceholder(Controls.hint(reach.isPresent() ? "Nothing to look at." : ""));
        assumptions.setText(reach.map(Reach::assumptions).orElse(""));
        findings.getItems().setAll(reach.stream().flatMap(ReachPage::rows).toList());
        views.repaint();
    }

    private void showHeadline(ReachModel model) {
        Optional<Reach> reach = model.analysis
                .get()
                .map(ReachModel.Analysis::reach)
                .filter(unused -> model.status.get().isEmpty());
        headline.setText(reach.map(Reach::headline).orElse(model.status.get()));
        Controls.mark(headline, "failed", reach.filter(all -> !all.passes()).isPresent());
        Controls.mark(
                headline,
                "passed",
                reach.flatMap(all -> model.analysis.get())
                        .filter(now -> now.reach().surelyPasses(now.models().catalogue()))
                        .isPresent());
    }

    private static Stream<Row> rows(Reach reach) {
        return Stream.concat(
                reach.faults().stream()
                        .map(fault -> new Row(
                                StringUtils.capitalize(fault.kind().key().replace('_', ' ')) + where(fault.position()),
                                fault.message(),
                                fault.position(),
                                fault.fails() ? Styles.DANGER : Styles.TEXT)),
                reach.targets().stream()
                        .filter(target -> target.access() != Access.REACHED)
                        .sorted(Comparator.comparing(Target::access).reversed())
                        .map(target -> new Row(
                                (target.access() == Access.UNKNOWN ? "Unknown " : "Unreached ")
                                        + target.kind().noun
                                        + where(target.position()),
                                target.label() + ", " + target.why(),
                                target.position(),
                                Styles.TEXT)));
    }

    private static String where(Vec3 at) {
        return Words.format(" · %.0f, %.0f", at.x(), at.z());
    }
}
