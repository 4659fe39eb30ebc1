package app.turnstone.ui.arena;

import app.turnstone.arena.OtherModes;
import app.turnstone.arena.SurveyTables;
import app.turnstone.base.Words;
import app.turnstone.level.value.LevelType;
import app.turnstone.ui.controls.Controls;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A survival map's airdrop schedule, or a horde map's waves. */
final class OtherModesPane {
    private static final int WAVES = 40;

    private final Label title = Controls.heading("");
    private final Label note = Controls.hint("");
    private final ListView<String> list =
            Controls.styled(Controls.withId(new ListView<>(), "arena-schedule"), Styles.DENSE);
    private final VBox root = new VBox(6, title, note, Controls.grow(list));

    OtherModesPane(ArenaModel model) {
        list.setPlaceholder(Controls.wrapped(
                "No airdrops: they are switched off, or no marker has a cargo table.",
                Styles.TEXT_MUTED,
                "placeholder-text"));
        list.getSelectionModel().selectedIndexProperty().addListener((property, before, index) -> {
            if (index.intValue() >= 0) {
                model.replay(index.intValue());
            }
        });
        model.onSetup(setup -> {
            boolean horde = setup.type() == LevelType.HORDE;
            title.setText(horde ? "Horde waves" : "Airdrop schedule");
            note.setText(
                    horde
                            ? "A horde map has no circle or airdrops. Waves come " + OtherModes.SECONDS_BETWEEN_WAVES
                                    + " s apart."
                            : "A survival map has no circle. These drops are one draw, in the server's running time; choose one to play its flight.");
            List<String> rows = horde
                    ? IntStream.rangeClosed(1, WAVES)
                            .mapToObj(wave -> "Wave " + wave + ": " + OtherModes.waveSize(wave) + " zombies")
                            .toList()
                    : setup.drops().stream()
                            .map(drop -> Words.format(
                                    "%s at %.0f, %.0f%s",
                                    SurveyTables.clock((double) drop.time()),
                                    drop.marker().x(),
                                    drop.marker().z(),
                                    drop.flight().isPresent() ? "" : " (no table)"))
                            .toList();
            if (!rows.equals(list.getItems())) {
                list.getItems().setAll(rows);
            }
        });
    }

    Region node() {
        return root;
    }
}
