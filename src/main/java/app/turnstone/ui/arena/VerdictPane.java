package app.turnstone.ui.arena;

import app.turnstone.arena.Verdict;
import app.turnstone.ui.controls.Controls;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Whether the arena can be signed off: one line that is always on show, and the findings behind it. */
final class VerdictPane {
    private static final int SHOWN = 40;

    private final ArenaModel model;
    private final Label grade = Controls.withId(Controls.wrapped("", "arena-grade"), "arena-grade");
    private final Label covers = Controls.withId(Controls.hint(""), "arena-covers");
    private final VBox findings = Controls.withId(new VBox(5), "arena-findings");
    private final VBox root;

    VerdictPane(ArenaModel model, Runnable setLimits, Runnable exportReport) {
        this.model = model;
        root = Controls.styled(
                new VBox(
                        findings,
                        covers,
                        Controls.row(
                                Controls.withId(
                                        Controls.smallButton("Limits", MaterialDesignT.TUNE, setLimits),
                                        "arena-set-limits"),
                                Controls.smallButton("HTML report…", MaterialDesignE.EXPORT, exportReport))),
                "arena-pane");
        Stream.of(grade, root)
                .forEach(node -> node.opacityProperty().bind(model.surveying.map(behind -> behind ? 0.5 : 1)));
        model.findings.addListener((property, before, after) -> show(after));
        show(null);
    }

    Node headline() {
        return grade;
    }

    Node node() {
        return root;
    }

    private void show(ArenaModel.@Nullable Findings found) {
        Optional<Verdict> verdict = Optional.ofNullable(found).map(ArenaModel.Findings::verdict);
        grade.setText(verdict.map(Verdict::headline).orElse("Playing rounds…"));
        covers.setText(verdict.map(Verdict::covers).orElse(""));
        Stream.of(Verdict.Grade.values())
                .forEach(each -> Controls.mark(
                        grade, each.key(), verdict.map(Verdict::grade).equals(Optional.of(each))));
        findings.getChildren()
                .setAll(verdict.stream()
                        .flatMap(it -> it.findings().stream())
                        .limit(SHOWN)
                        .map(this::card)
                        .toList());
        if (found != null) {
            model.hosts
                    .effects(found.survey().arena().level().config(), List.of(model.difficulty.get()))
                    .forEach(line -> findings.getChildren().add(Controls.hint(line + ".")));
        }
    }

    private Node card(Verdict.Finding finding) {
        VBox card = Controls.styled(new VBox(Controls.wrapped(finding.message())), "arena-finding");
        Controls.mark(card, finding.grade().key(), true);
        finding.round().ifPresent(round -> {
            Hyperlink replay = Controls.styled(new Hyperlink("Replay round " + round), "arena-example");
            replay.setOnAction(event -> {
                if (!finding.on().contains(model.difficulty.get())) {
                    model.difficulty.set(finding.on().get(0));
                }
                model.circle.set(OptionalInt.empty());
                model.replay(round);
            });
            card.getChildren().add(replay);
        });
        return card;
    }
}
