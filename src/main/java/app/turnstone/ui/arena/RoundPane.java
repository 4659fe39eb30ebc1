package app.turnstone.ui.arena;

import app.turnstone.arena.Exposure;
import app.turnstone.arena.Replay;
import app.turnstone.arena.Round;
import app.turnstone.arena.SurveyTables;
import app.turnstone.base.Words;
import app.turnstone.loot.CircleStart;
import app.turnstone.loot.Stock;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.Views;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** How the round on the timeline goes, what its circle starts with, and what happens at the probe. */
final class RoundPane {
    private final ArenaModel model;
    private final Views views;
    private final VBox faults = Controls.withId(new VBox(5), "arena-faults");
    private final Label starts = Controls.withId(Controls.hint(""), "arena-starts");
    private final Label title = Controls.heading("");
    private final Label verdict = Controls.withId(Controls.wrapped(""), "arena-verdict");
    private final GridPane events = new GridPane(12, 1);
    private final Label probe = Controls.withId(Controls.wrapped(""), "arena-probe");
    private final VBox root;

    RoundPane(CurrentMap currentMap, Notices notices, Views views, ArenaModel model, Runnable walk) {
        this.model = model;
        this.views = views;
        Spinner<Integer> number = ChoicesPane.spinner("Round", model.roundNumber, 0, 999_999_999);
        number.setPrefWidth(100);
        Button copy = Controls.withId(
                Controls.smallButton("Copy this round", MaterialDesignC.CONTENT_COPY, () -> {
                    Controls.copyToClipboard(model.trial(model.existingCircle())
                            .command(model.roundNumber.get(), model.playersRun.get()));
                    notices.inform("The command that replays this round is on the clipboard"
                            + (currentMap
                                            .map()
                                            .filter(open -> !open.edited().isEmpty())
                                            .isPresent()
                                    ? ". It reads the saved map, so save first"
                                    : ""));
                }),
                "arena-copy");
        root = Controls.styled(
                new VBox(
                        Controls.row(
                                Controls.rigid(new Label("Round")), number, Controls.spacer(), Controls.rigid(copy)),
                        verdict,
                        Controls.withId(
                                Controls.smallButton("Walk this round", MaterialDesignW.WALK, walk), "arena-walk"),
                        faults,
                        events,
                        OptionRows.check("Players keep ahead of the wall", model.playersRun),
                        Controls.hint("Nobody fights in this preview: only the wall kills."),
                        Controls.heading("Probe"),
                        probe,
                        title,
                        starts),
                "arena-pane");
        model.findings.addListener((property, before, after) -> describeStart());
        model.onSetup(this::show);
        model.probe.addListener((property, before, after) -> describeProbe());
    }

    Node node() {
        return root;
    }

    private void show(ArenaModel.Setup setup) {
        Round round = setup.round();
        verdict.setText(
                "From circle " + round.start().index() + "\n" + setup.replay().headline());
        faults.getChildren()
                .setAll(setup.replay().faults().stream().map(this::card).toList());
        events.getChildren().clear();
        round.events().forEach((time, what) -> {
            Hyperlink jump = Controls.rigid(new Hyperlink(SurveyTables.clock(time)));
            jump.setOnAction(event -> model.time.set(time));
            jump.setDisable(time > round.duration());
            events.addRow(events.getRowCount(), jump, new Label(what));
        });
        describeProbe();
        describeStart();
    }

    private Node card(Replay.Fault fault) {
        Hyperlink jump = Controls.withId(
                new Hyperlink("Go there"), "go-" + fault.mishap().key());
        jump.setOnAction(event -> {
            model.time.set(fault.time());
            views.flyTo(fault.where(), 150);
        });
        VBox card = Controls.styled(new VBox(Controls.wrapped(fault.message()), jump), "arena-finding");
        Controls.mark(card, "open", !fault.mishap().isOftenMeant());
        return card;
    }

    private void describeStart() {
        ArenaModel.Setup setup = model.setup.get();
        ArenaModel.Findings findings = model.findings.get();
        if (setup != null && findings != null) {
            Stock stock = findings.stock();
            CircleStart within = CircleStart.of(stock, setup.round().start().circle());
            title.setText("Circle " + setup.round().start().index() + " starts with");
            starts.setText("Items: " + Words.amount(CircleStart.total(within.items())) + ".\nGuns: "
                    + CircleStart.describe(within.guns(), stock) + ".\nVehicles: "
                    + CircleStart.describe(within.vehicles(), stock) + ".\n" + CircleStart.loadouts(stock));
        }
    }

    private void describeProbe() {
        probe.setText(model.exposure()
                .map(exposure -> {
                    if (exposure.hits().isEmpty()) {
                        return "The wall never reaches this spot.";
                    }
                    String hits = Words.some(
                            exposure.hits().stream().map(Exposure.Hit::damage).toList(), 12);
                    return "The wall reaches it at " + SurveyTables.clock(exposure.reachedAt())
                            + " and hits once a second for " + hits + ". "
                            + (Double.isFinite(exposure.diesAt())
                                    ? "Someone who stays dies at " + SurveyTables.clock(exposure.diesAt()) + "."
                                    : "Someone who stays survives.");
                })
                .orElse("Click the map to stand a player there, and see when the wall gets them."));
    }
}
