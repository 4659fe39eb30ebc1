package app.turnstone.ui.arena;

import app.turnstone.arena.Exposure;
import app.turnstone.arena.Round;
import app.turnstone.arena.SurveyTables;
import app.turnstone.base.Words;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.things.tools.OptionRows;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** What breaks rounds, how the one on the timeline goes, and what happens at the probe. */
final class RoundPane {
    private final ArenaModel model;
    private final VBox breaks = Controls.withId(new VBox(6), "arena-breaks");
    private final Label title = Controls.heading("");
    private final Label verdict = Controls.withId(Controls.wrapped(""), "arena-verdict");
    private final GridPane events = new GridPane(12, 1);
    private final Label probe = Controls.withId(Controls.wrapped(""), "arena-probe");
    private final VBox root;

    RoundPane(ArenaModel model) {
        this.model = model;
        Button next = Controls.withId(
                Controls.smallButton(
                        "Next", MaterialDesignS.SKIP_NEXT, () -> model.replay(model.roundNumber.get() + 1)),
                "arena-next");
        root = Controls.styled(
                new VBox(
                        breaks,
                        Controls.row(title, Controls.spacer(), next),
                        verdict,
                        events,
                        OptionRows.check("Players keep ahead of the wall", model.playersRun),
                        Controls.hint("Nobody fights in this preview: only the wall kills."),
                        Controls.heading("Probe"),
                        probe),
                "arena-pane");
        model.onSetup(this::show);
        model.probe.addListener((property, before, after) -> describeProbe());
    }

    Node node() {
        return root;
    }

    private void show(ArenaModel.Setup setup) {
        Round round = setup.round();
        breaks.getChildren()
                .setAll(setup.breaks().stream()
                        .limit(3)
                        .map(it -> Controls.wrapped(it.message() + ".", "arena-break"))
                        .toList());
        if (setup.breaks().isEmpty()) {
            breaks.getChildren()
                    .add(Controls.wrapped(
                            "No round can break with " + Words.count(model.players.get(), "player") + ".",
                            Styles.SUCCESS));
        } else if (setup.breaks().size() > 3) {
            breaks.getChildren()
                    .add(Controls.hint(
                            "And " + (setup.breaks().size() - 3) + " more: choose a circle to see its own."));
        }
        title.setText("Round " + model.roundNumber.get() + ", from circle "
                + round.start().index());
        verdict.setText(round.verdict());
        Map<Double, List<String>> moments = new TreeMap<>();
        BiConsumer<Double, String> note = (time, what) ->
                moments.computeIfAbsent(time, key -> new ArrayList<>()).add(what);
        round.phases().forEach(phase -> note.accept(phase.start(), phase.state().label()));
        round.flight()
                .ifPresent(flight -> note.accept(round.rules().warmUp() + flight.releaseAt(), "Airdrop released"));
        note.accept(round.shrink().closesAt(), round.shrink().collapses() ? "Circle collapses" : "Circle closes");
        events.getChildren().clear();
        moments.forEach((time, what) -> {
            Hyperlink jump = Controls.rigid(new Hyperlink(SurveyTables.clock(time)));
            jump.setOnAction(event -> model.time.set(time));
            jump.setDisable(time > round.duration());
            events.addRow(events.getRowCount(), jump, new Label(String.join(", ", what)));
        });
        describeProbe();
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
