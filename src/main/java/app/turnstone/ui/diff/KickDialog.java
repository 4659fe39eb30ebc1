package app.turnstone.ui.diff;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.kick.HashSide;
import app.turnstone.kick.KickReport;
import app.turnstone.store.maps.MapStore;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** "Why was I kicked?": compares two copies of a map, each given as a folder, a log file or a pasted log. */
public final class KickDialog {
    private final CurrentMap currentMap;
    private final Dialogs dialogs;
    private final MapStore store;
    private final Party mine = new Party("Your copy", "kick-mine");
    private final Party theirs = new Party("The server's copy", "kick-theirs");
    private final Label verdict = Controls.withId(Controls.wrapped("", Styles.TEXT_BOLD), "kick-verdict");
    private final VBox findings = Controls.withId(new VBox(8), "kick-findings");
    private final Latest<KickReport> reports;
    private List<String> lines = List.of();

    public KickDialog(CurrentMap currentMap, Tasks tasks, Dialogs dialogs, MapStore store) {
        this.store = store;
        this.currentMap = currentMap;
        this.dialogs = dialogs;
        reports = tasks.latest(this::display);
    }

    public void show() {
        ScrollPane result = Controls.grow(Controls.scrolling(findings));
        result.setPrefHeight(170);
        VBox content = new VBox(
                10,
                Controls.hint(
                        "Give each side as a map folder or a log. The game and the server write the log under Logs/ when started with -LogLevelHash."),
                new HBox(14, mine.node(), theirs.node()),
                Controls.row(
                        Controls.grow(verdict),
                        Controls.smallButton(
                                "Copy the result",
                                MaterialDesignC.CONTENT_COPY,
                                () -> Controls.copyToClipboard(String.join("\n", lines)))),
                result);
        content.setPrefWidth(820);
        currentMap.map().ifPresent(open -> mine.path.setText(open.folder().toString()));
        compare();
        Dialog<ButtonType> dialog = dialogs.plain("Why was I kicked?", content);
        dialog.setOnHidden(event -> reports.drop());
        dialog.show();
        theirs.log.requestFocus();
    }

    private void compare() {
        Optional<IOSupplier<HashSide>> first = mine.source("your copy");
        Optional<IOSupplier<HashSide>> second = theirs.source("the server's copy");
        reports.drop();
        boolean ready = first.isPresent() && second.isPresent();
        display(say(ready ? "Comparing…" : "Fill in both sides."));
        if (ready) {
            reports.request(() -> {
                try {
                    return KickReport.between(first.get().get(), second.get().get(), store::snapshots);
                } catch (Refusal | IOException | UncheckedIOException | InvalidPathException e) {
                    return say(StringUtils.capitalize(Refusal.describe(e)));
                }
            });
        }
    }

    private static KickReport say(String text) {
        return new KickReport(false, text, List.of(), List.of());
    }

    private void display(KickReport report) {
        lines = report.lines();
        verdict.setText(report.verdict());
        verdict.pseudoClassStateChanged(Styles.STATE_SUCCESS, report.same());
        verdict.pseudoClassStateChanged(
                Styles.STATE_DANGER, !report.mismatches().isEmpty());
        findings.getChildren().clear();
        report.notes().forEach(note -> findings.getChildren().add(Controls.wrapped(note, Styles.WARNING)));
        // Many tiles often differ for one reason.
        report.mismatches().stream()
                .collect(Collectors.groupingBy(
                        KickReport.Mismatch::why,
                        LinkedHashMap::new,
                        Collectors.mapping(KickReport.Mismatch::file, Collectors.toList())))
                .forEach((why, files) -> findings.getChildren()
                        .add(new VBox(
                                Controls.wrapped(Words.some(files, 4), Styles.TEXT_BOLD),
                                Controls.wrapped(why + "."))));
    }

    /** One side. Filling in either of its inputs empties the other. */
    private final class Party {
        private final String title;
        private final TextField path = new TextField();
        private final TextArea log;

        /** A whole log is far too long for a text area, so a paste is cut down to the lines that matter. */
        Party(String title, String id) {
            this.title = title;
            path.setId(id + "-path");
            path.setPromptText("A map folder or a log file");
            log = Controls.withId(Controls.styled(Controls.textArea(), "hash-log"), id + "-log");
            log.setPromptText("Or paste the log here");
            log.setPrefSize(0, 130);
            log.setTextFormatter(new TextFormatter<String>(change -> {
                if (change.getText().length() > 100_000) {
                    change.setText(change.getText()
                            .lines()
                            .filter(line -> line.contains("level hash"))
                            .collect(Collectors.joining("\n")));
                    change.selectRange(change.getRangeStart(), change.getRangeStart());
                }
                return change;
            }));
            for (TextInputControl input : List.<TextInputControl>of(path, log)) {
                input.textProperty().addListener((property, before, text) -> {
                    if (!text.isEmpty()) {
                        (input == path ? log : path).clear();
                    }
                    compare();
                });
            }
        }

        Node node() {
            VBox box = Controls.grow(new VBox(
                    6,
                    Controls.label(title, Styles.TEXT_BOLD),
                    Controls.row(
                            Controls.grow(path),
                            Controls.iconButton(
                                    MaterialDesignF.FOLDER_OPEN_OUTLINE,
                                    "Choose a map folder",
                                    () -> dialogs.chooseFolder(title, Optional.empty())
                                            .map(Path::toString)
                                            .ifPresent(path::setText)),
                            Controls.iconButton(
                                    MaterialDesignF.FILE_DOCUMENT_OUTLINE,
                                    "Choose a log file",
                                    () -> dialogs.chooseFile(title, "Logs", "*.log", "*.txt")
                                            .map(Path::toString)
                                            .ifPresent(path::setText))),
                    log));
            box.setPrefWidth(0);
            return box;
        }

        Optional<IOSupplier<HashSide>> source(String name) {
            String pasted = log.getText();
            // Windows quotes a path that it copies.
            String named = StringUtils.strip(path.getText().strip(), "\"");
            return !pasted.isBlank()
                    ? Optional.of(() -> HashSide.ofLog(name, pasted))
                    : named.isEmpty() ? Optional.empty() : Optional.of(() -> HashSide.read(name, Path.of(named)));
        }
    }
}
