package app.turnstone.ui.arena;

import app.turnstone.arena.Mishap;
import app.turnstone.arena.Outcome;
import app.turnstone.arena.Survey;
import app.turnstone.arena.SurveyTables;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.operation.report.ArenaReport;
import app.turnstone.operation.report.ArenaTrial;
import app.turnstone.store.maps.SaveOutlook;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Exports;
import app.turnstone.ui.viewport.Views;
import app.turnstone.workspace.OpenMap;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.apache.commons.io.function.IOBiFunction;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** What ten thousand rounds add up to, with ways to replay those that went wrong and to export it all. */
final class FindingsPane {
    private static final int BARS_HEIGHT = 48;

    private final CurrentMap currentMap;

    private final Dialogs dialogs;
    private final Exports exports;

    private final ArenaModel model;
    private final Label title = Controls.heading("");
    private final GridPane comparison = Controls.styled(new GridPane(12, 2), "arena-figures");
    private final HBox bars = Controls.styled(new HBox(1), "arena-bars");
    private final Label shortest = Controls.hint("");
    private final Label longest = Controls.hint("");
    private final VBox spread = new VBox(
            4,
            Controls.heading("Time until the circle has closed"),
            bars,
            Controls.row(shortest, Controls.spacer(), longest));
    private final TableView<Survey.Fairness> spawns = Lists.table(
            "No arena spawns.",
            List.of(
                    Lists.<Survey.Fairness>column(
                            "x, z",
                            100,
                            spawn -> Words.format(
                                    "%d, %d",
                                    Math.round(spawn.spawn().x()),
                                    Math.round(spawn.spawn().z()))),
                    Lists.<Survey.Fairness>column(
                            "To the end",
                            100,
                            spawn -> spawn.usableShare() == 0
                                    ? "never used"
                                    : Words.format("%.0f m", spawn.meanDistance())),
                    Lists.<Survey.Fairness>column("Eligible", 80, spawn -> SurveyTables.percent(spawn.usableShare()))));
    private final VBox root;

    FindingsPane(CurrentMap currentMap, Dialogs dialogs, Exports exports, Views views, ArenaModel model) {
        this.currentMap = currentMap;

        this.dialogs = dialogs;
        this.exports = exports;

        this.model = model;
        bars.setMinHeight(BARS_HEIGHT);
        spawns.setPrefHeight(160);
        spawns.setMinHeight(160);
        spawns.setOnMouseClicked(
                event -> Optional.ofNullable(spawns.getSelectionModel().getSelectedItem())
                        .ifPresent(spawn -> views.flyTo(spawn.spawn(), 80)));
        HBox exportButtons = Controls.row(
                Controls.smallButton("HTML report…", MaterialDesignE.EXPORT, this::exportReport),
                Controls.smallButton(
                        "CSV…",
                        MaterialDesignE.EXPORT,
                        () -> export(
                                ".csv",
                                "CSV",
                                model.existingCircle(),
                                (report, progress) ->
                                        report.csv(List.of(report.trial().map().difficulty())))));
        root = Controls.styled(
                new VBox(
                        title,
                        Controls.withId(comparison, "arena-comparison"),
                        Controls.hint("Click a blue row to replay such a round."),
                        spread,
                        exportButtons,
                        Controls.heading("Spawn fairness"),
                        Controls.hint(
                                "The mean distance to the final circle: green is near, blue is far. The glow shows where rounds end."),
                        Controls.grow(spawns)),
                "arena-pane");
        root.opacityProperty().bind(model.surveying.map(behind -> behind ? 0.5 : 1));
        model.findings.addListener((property, before, after) -> {
            spawns.getItems().clear();
            comparison.getChildren().clear();
            Optional.ofNullable(after).ifPresent(this::show);
        });
    }

    Node node() {
        return root;
    }

    /** Of all circles, as the verdict is. */
    void exportReport() {
        export(".html", "HTML", OptionalInt.empty(), ArenaReport::html);
    }

    private void export(
            String extension, String kind, OptionalInt circle, IOBiFunction<ArenaReport, Progress, String> text) {
        OpenMap open = currentMap.map().orElseThrow();
        ArenaTrial trial = model.trial(circle);
        dialogs.chooseNewFile("Export the arena's rounds", open.name() + " arena" + extension, kind, "*" + extension)
                .ifPresent(file -> exports.write(
                        file,
                        progress -> Bytes.utf8(text.apply(
                                new ArenaReport(
                                        trial,
                                        SaveOutlook.of(open.stored(), open.level())
                                                .describeHashAfter(),
                                        LocalDate.now(ZoneId.systemDefault())),
                                progress))));
    }

    private void show(ArenaModel.Findings findings) {
        OptionalInt circle = findings.survey().request().circle();
        title.setText(Words.count(Survey.ROUNDS, "round")
                + (circle.isPresent() ? " from circle " + circle.getAsInt() : " from all circles"));
        compare(new Label(), findings.difficulties());
        findings.comparison().forEach(row -> compare(name(row, findings), row.cells()));
        SortedMap<Long, Integer> lengths = findings.lengths();
        int most = lengths.values().stream().max(Integer::compare).orElse(1);
        bars.getChildren()
                .setAll(lengths.entrySet().stream()
                        .map(bin -> {
                            Region bar = Controls.grow(new Region());
                            bar.setMaxHeight(Math.ceil(BARS_HEIGHT * (double) bin.getValue() / most));
                            return bar;
                        })
                        .toList());
        // One bar would say no more than the table does.
        Controls.show(spread, lengths.size() > 1);
        if (lengths.size() > 1) {
            DoubleSummaryStatistics seconds = findings.survey().closingTimes();
            shortest.setText(SurveyTables.clock(seconds.getMin()));
            longest.setText(SurveyTables.clock(seconds.getMax()));
        }
        spawns.getItems()
                .setAll(findings.fairness().stream()
                        .sorted(Comparator.comparingDouble(Survey.Fairness::meanDistance))
                        .toList());
    }

    private void compare(Node name, List<String> cells) {
        comparison.addRow(
                comparison.getRowCount(),
                Stream.concat(Stream.of(name), cells.stream().map(FindingsPane::figure))
                        .toArray(Node[]::new));
    }

    private static Label figure(String text) {
        Label label = Controls.rigid(new Label(text));
        GridPane.setHalignment(label, HPos.RIGHT);
        return label;
    }

    /** A link where there are such rounds to replay. */
    private Node name(SurveyTables.Figure row, ArenaModel.Findings findings) {
        String text = row.label();
        Optional<Mishap> mishap = row.mishap().filter(it -> findings.shares().getOrDefault(it, 0.0) > 0);
        Labeled name = mishap.isPresent()
                ? Controls.withId(new Hyperlink(text), "replay-" + mishap.get().key())
                : new Label(text);
        GridPane.setHgrow(name, Priority.ALWAYS);
        mishap.ifPresent(
                wanted -> name.addEventHandler(ActionEvent.ACTION, event -> replay(findings.survey(), wanted)));
        return name;
    }

    /** The next such round after the one on the timeline, so that clicking again goes through them. */
    private void replay(Survey survey, Mishap mishap) {
        survey.outcomes().stream()
                .filter(outcome -> outcome.mishaps().contains(mishap))
                .map(Outcome::number)
                .min(Comparator.comparing(number -> Math.floorMod(number - model.roundNumber.get() - 1, Survey.ROUNDS)))
                .ifPresent(model::replay);
    }
}
