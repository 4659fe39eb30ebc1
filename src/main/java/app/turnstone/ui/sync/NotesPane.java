package app.turnstone.ui.sync;

import app.turnstone.level.Note;
import app.turnstone.level.TeamFile;
import app.turnstone.sync.protocol.SyncLimits;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The notes' half of the Team panel, and their pins in the views. */
final class NotesPane {
    private static final Color PIN = Color.web("#f5e6a8");

    private final ListView<Note> list =
            Controls.styled(Controls.withId(new ListView<>(), "notes"), Styles.DENSE, Tweaks.EDGE_TO_EDGE);
    private final CheckBox shown = new CheckBox("Show pins");
    private final Node node;

    NotesPane(CurrentMap currentMap, MapEdits edits, Notices notices, Views views, Runnable pin) {
        Label empty = Controls.hint("");
        empty.setPadding(new Insets(8, 24, 8, 24));
        list.setPlaceholder(empty);
        Lists.cells(list, (cell, note) -> {
            Label text = Controls.wrapped(note.text());
            VBox words = new VBox(
                    text,
                    Controls.label(
                            SyncLimits.line(note.author() + ", " + note.date(), 60),
                            Styles.TEXT_MUTED,
                            Styles.TEXT_SMALL));
            cell.setPrefWidth(0);
            cell.setStyle("-fx-cell-size: -1; -fx-padding: 4 8;");
            cell.setGraphic(Controls.row(
                    Controls.grow(words),
                    Controls.withId(
                            Controls.iconButton(
                                    MaterialDesignC.CHECK,
                                    "Done: remove this note",
                                    () -> notices.attempt(() -> edits.edit("Remove a note", note::removeFrom))),
                            "note-done")));
            text.prefWidthProperty().bind(list.widthProperty().subtract(80));
        });
        list.getSelectionModel().selectedItemProperty().addListener((property, before, note) -> views.repaint());
        Runnable go = () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .ifPresent(note -> {
                    views.bringForward();
                    views.flyTo(note.place(), 25);
                });
        list.setOnMouseClicked(event -> go.run());
        list.setOnKeyReleased(event -> {
            if (event.getCode().isNavigationKey() || event.getCode() == KeyCode.ENTER) {
                go.run();
            }
        });
        shown.setSelected(true);
        shown.selectedProperty().addListener((property, before, now) -> views.repaint());
        Button add = Controls.withId(
                Controls.rigid(Controls.smallButton("Pin a note", MaterialDesignC.COMMENT_PLUS_OUTLINE, pin)),
                "note-pin");
        add.disableProperty().bind(currentMap.hasMap().not());
        node = new VBox(
                Controls.styled(
                        Controls.row(Controls.rigid(new Label("Notes")), Controls.spacer(), Controls.rigid(shown), add),
                        "panel-bar"),
                Controls.grow(list));
        Runnable refresh = () -> {
            list.getItems().setAll(Note.all(currentMap.level()));
            empty.setText(TeamFile.problem(currentMap.level())
                    .orElse("Notes are pinned to places, and saved with the map for your team."));
            views.repaint();
        };
        currentMap.onSwitch(refresh);
        currentMap.onChange((before, now) -> {
            if (TeamFile.differs(before.level(), now.level())) {
                refresh.run();
            }
        });
        refresh.run();
    }

    Node node() {
        return node;
    }

    void paint(WorldCanvas canvas) {
        for (Note note : shown.isSelected() ? list.getItems() : List.<Note>of()) {
            boolean chosen = note.equals(list.getSelectionModel().getSelectedItem());
            canvas.dot(note.place(), chosen ? 7 : 5, PIN);
            canvas.label(note.place(), SyncLimits.line(note.text(), chosen ? 90 : 32), PIN);
        }
    }
}
