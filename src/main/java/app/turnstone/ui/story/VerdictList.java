package app.turnstone.ui.story;

import app.turnstone.assets.Asset;
import app.turnstone.base.Words;
import app.turnstone.story.StoryTexts;
import app.turnstone.story.finish.StoryAnalysis;
import app.turnstone.ui.controls.Controls;
import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Whether each of the map's quests can be finished, and for the chosen one its steps or what blocks it. */
final class VerdictList {
    private final Consumer<Asset> choose;
    private final VBox lines = Controls.withId(Controls.styled(new VBox(5), "page"), "story-verdicts");
    private final ScrollPane node = Controls.scrolling(lines);

    VerdictList(Consumer<Asset> choose) {
        this.choose = choose;
    }

    Region node() {
        return node;
    }

    /** Without verdicts, they are still being worked out. */
    void show(Optional<Map<Asset, StoryAnalysis.QuestVerdict>> verdicts, Optional<Asset> chosen) {
        Map<Asset, StoryAnalysis.QuestVerdict> all = verdicts.orElse(Map.of());
        long finishable = all.values().stream()
                .filter(verdict -> verdict.finishable() == StoryAnalysis.Finishable.YES)
                .count();
        lines.getChildren().clear();
        chosen.map(all::get).ifPresent(verdict -> {
            lines.getChildren()
                    .add(Controls.withId(
                            Controls.wrapped(
                                    switch (verdict.finishable()) {
                                        case YES -> "Yes, a fresh player can finish it:";
                                        case NO -> "No, it cannot be finished:";
                                        case UNKNOWN -> "Whether it can be finished is unknown:";
                                    },
                                    Styles.TEXT_BOLD,
                                    style(verdict)),
                            "story-verdict"));
            for (int i = 0; i < verdict.lines().size(); i++) {
                lines.getChildren()
                        .add(Controls.wrapped(
                                (verdict.finishable() == StoryAnalysis.Finishable.YES ? (i + 1) + ". " : "")
                                        + verdict.lines().get(i) + "."));
            }
            lines.getChildren().add(new Separator());
        });
        lines.getChildren()
                .add(Controls.heading(
                        verdicts.isEmpty()
                                ? "Working it out…"
                                : all.isEmpty()
                                        ? "This map has no quests"
                                        : finishable + " of " + Words.count(all.size(), "quest") + " can be finished"));
        all.entrySet().stream()
                .sorted(Comparator.comparing(quest -> quest.getValue().finishable() == StoryAnalysis.Finishable.YES))
                .forEach(quest -> {
                    Hyperlink link = Controls.grow(new Hyperlink(StoryTexts.name(quest.getKey())));
                    link.setMnemonicParsing(false);
                    link.setOnAction(event -> {
                        choose.accept(quest.getKey());
                        node.setVvalue(0);
                    });
                    lines.getChildren()
                            .add(Controls.row(
                                    link,
                                    Controls.rigid(Controls.label(
                                            quest.getValue().finishable().key(), style(quest.getValue())))));
                });
        lines.getChildren()
                .add(
                        Controls.hint(
                                "Each step is possible by itself. Amounts, and choices that rule each other out, are not weighed: play it under Talk to be sure."));
    }

    private static String style(StoryAnalysis.QuestVerdict verdict) {
        return switch (verdict.finishable()) {
            case YES -> Styles.SUCCESS;
            case NO -> Styles.DANGER;
            case UNKNOWN -> Styles.WARNING;
        };
    }
}
