package app.turnstone.ui.settings.fields;

import app.turnstone.base.Refusal;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.Rejection;
import app.turnstone.edit.settings.ConfigEdits;
import app.turnstone.level.LevelFile;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Tasks;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import javafx.application.Platform;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The text of Config.json, checked as it is typed. Only text that the game accepts is applied. */
public final class SourcePanel implements Panel {
    /** A text area slows to a crawl on more. */
    private static final int MAX_CHARACTERS = 300_000;

    private record Verdict(Optional<Rejection> rejection, Optional<ConfigDocument> repaired) {}

    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final TextArea area = Controls.withId(Controls.styled(new TextArea(), "code"), "config-source");
    private final Text numbers = Controls.styled(new Text(), "line-numbers");
    private final Region errorMark = Controls.styled(new Region(), "error-line");
    private final RefusalLabel notice = new RefusalLabel();
    private final Label status = Controls.withId(Controls.grow(Controls.wrapped("")), "source-status");
    private final Button goTo = Controls.smallButton("Go to error", MaterialDesignA.ARROW_RIGHT, this::goToError);
    private final Button repair =
            Controls.withId(Controls.smallButton("Repair", MaterialDesignA.AUTO_FIX, this::repair), "repair-config");
    private final HBox bar = Controls.styled(Controls.row(status, goTo, repair), "banner");
    private final Latest<Verdict> verdicts;
    private final TextBinding binding = new TextBinding(area, new RefusalLabel(), this::apply);
    private final VBox node;
    private Verdict verdict = new Verdict(Optional.empty(), Optional.empty());
    private boolean jumpToError = true;

    public SourcePanel(CurrentMap currentMap, MapEdits edits, Tasks tasks) {
        this.currentMap = currentMap;
        this.edits = edits;
        verdicts = tasks.latest(this::show);
        Pane gutter = Controls.styled(new Pane(errorMark, numbers), "gutter");
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(gutter.widthProperty());
        clip.heightProperty().bind(gutter.heightProperty());
        gutter.setClip(clip);
        numbers.setManaged(false);
        numbers.fontProperty().bind(area.fontProperty());
        numbers.setTextOrigin(VPos.TOP);
        numbers.translateYProperty().bind(area.scrollTopProperty().negate());
        numbers.layoutBoundsProperty().addListener((property, old, bounds) -> placeErrorMark());
        errorMark.setManaged(false);
        errorMark.translateYProperty().bind(numbers.translateYProperty());
        area.textProperty().addListener((property, old, text) -> check());
        Button discard = Controls.smallButton("Discard typing", MaterialDesignR.RESTORE, binding::revert);
        Button apply =
                Controls.withId(Controls.smallButton("Apply", MaterialDesignC.CHECK, binding::commit), "apply-source");
        HBox foot = Controls.styled(
                Controls.row(
                        Controls.grow(
                                Controls.hint(
                                        "Accepted text is applied, as one undo step, when you leave the editor or press Ctrl+Enter.")),
                        apply),
                "tools");
        bar.getChildren().add(discard);
        status.textProperty()
                .addListener((property, old, text) ->
                        Controls.show(discard, verdict.rejection().isPresent() && binding.isEdited()));
        Controls.show(discard, false);
        node = new VBox(bar, notice, Controls.grow(new HBox(gutter, Controls.grow(area))), foot);
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        String text = currentMap.document().shownText();
        area.setDisable(text.length() > MAX_CHARACTERS);
        binding.show(area.isDisabled() ? "This file is too long to edit here. The limit is 300,000 characters." : text);
        check();
    }

    private ConfigDocument draft() {
        return binding.isEdited() && !area.isDisabled()
                ? currentMap.document().withText(area.getText())
                : currentMap.document();
    }

    private void check() {
        long lines = StringUtils.countMatches(area.getText(), '\n') + 1L;
        numbers.setText(LongStream.rangeClosed(1, lines)
                .mapToObj(line -> StringUtils.leftPad(String.valueOf(line), 5))
                .collect(Collectors.joining("\n")));
        // The binding learns of text that it set itself only after this listener has run.
        Platform.runLater(() -> {
            ConfigDocument draft = draft();
            verdicts.request(
                    List.of(draft, currentMap.document()), () -> new Verdict(draft.rejection(), draft.repaired()));
        });
    }

    private void show(Verdict next) {
        verdict = next;
        String kept = currentMap
                .document()
                .rejection()
                .map(Rejection::consequence)
                .orElse("This text is not applied; the map keeps its last accepted settings.");
        String accepted = binding.isEdited()
                ? "The game would accept this text."
                : currentMap.level().has(LevelFile.CONFIG)
                        ? "The game accepts this file."
                        : "This map has no Config.json yet; the first change creates it.";
        status.setText(next.rejection()
                .map(why -> StringUtils.capitalize(why.describe()) + ". " + kept)
                .orElse(accepted));
        Controls.mark(bar, "rejected", next.rejection().isPresent());
        Controls.show(goTo, next.rejection().isPresent());
        Controls.show(repair, next.repaired().isPresent());
        placeErrorMark();
        if (jumpToError && !binding.isEdited()) {
            goToError();
        }
        jumpToError = false;
    }

    private void placeErrorMark() {
        double lineHeight = numbers.getLayoutBounds().getHeight()
                / Math.max(1, numbers.getText().lines().count());
        errorMark.setVisible(verdict.rejection().isPresent());
        verdict.rejection()
                .ifPresent(why -> errorMark.resizeRelocate(0, (why.line() - 1) * lineHeight, 100, lineHeight));
    }

    private void goToError() {
        verdict.rejection().ifPresent(why -> {
            int at = area.getText()
                            .lines()
                            .limit(why.line() - 1L)
                            .mapToInt(line -> line.length() + 1)
                            .sum()
                    + why.column()
                    - 1;
            area.requestFocus();
            area.selectRange(at + 1, at);
        });
    }

    private void repair() {
        verdict.repaired()
                .ifPresent(fixed -> notice.attempt(
                        () -> edits.edit("Repair Config.json", level -> ConfigEdits.replace(level, fixed))));
        binding.revert();
    }

    private void apply(String text) {
        ConfigDocument draft = currentMap.document().withText(text);
        try {
            edits.edit("Edit Config.json", level -> ConfigEdits.replace(level, draft));
            notice.clear();
        } catch (Refusal refusal) {
            // A mistake in the text is already in the bar above it.
            notice.setText(draft.rejection().isPresent() ? "" : Refusal.describe(refusal));
            throw refusal;
        }
    }
}
