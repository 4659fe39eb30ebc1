package app.turnstone.ui.mapinfo;

import app.turnstone.assets.DatFile;
import app.turnstone.base.Blob;
import app.turnstone.config.LevelConfig;
import app.turnstone.edit.mapinfo.MapImages;
import app.turnstone.edit.mapinfo.MapImages.Slot;
import app.turnstone.edit.mapinfo.MapText;
import app.turnstone.level.Level;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RichText;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Tasks;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** Our own drawing of the map's entry in the game's menu, and of its loading screen. */
final class ScreenPreview {
    private static final double WIDTH = 340;

    private final CurrentMap currentMap;
    private final long workshopId;
    private final Picture icon;
    private final Picture preview;
    private final Picture loading;
    private final Label name = Controls.withId(Controls.styled(new Label(), "map-name"), "preview-name");
    private final Label mode = Controls.styled(new Label(), "over-picture");
    private final TextFlow description = Controls.withId(Controls.grow(new TextFlow()), "preview-description");
    private final Label feedback = Controls.withId(Controls.wrapped("", "small-print"), "preview-feedback");
    private final Label credits = Controls.withId(Controls.wrapped("", "small-print"), "preview-credits");
    private final Label loadingCredits = Controls.styled(new Label(), "over-picture");
    private final Label loadingName = Controls.styled(new Label(), "over-picture");
    private final TextFlow tip = Controls.withId(Controls.styled(new TextFlow(), "tip"), "preview-tip");
    private final VBox node;
    private DatFile text = DatFile.EMPTY;
    private int turn;

    ScreenPreview(CurrentMap currentMap, Tasks tasks) {
        this.currentMap = currentMap;
        workshopId = currentMap.workshopId();
        icon = new Picture(tasks, WIDTH, WIDTH * 80 / 380, "");
        preview = new Picture(tasks, 128, 72, "No preview");
        loading = new Picture(tasks, WIDTH, WIDTH * 9 / 16, "");
        StackPane banner = new StackPane(icon, name, mode);
        StackPane.setAlignment(mode, Pos.BOTTOM_RIGHT);
        StackPane screen = new StackPane(loading, loadingCredits, loadingName);
        screen.setMaxHeight(loading.getMaxHeight());
        screen.setMinHeight(loading.getMaxHeight());
        StackPane.setAlignment(loadingCredits, Pos.TOP_RIGHT);
        StackPane.setAlignment(loadingName, Pos.BOTTOM_LEFT);
        description.setPrefWidth(0);
        Button next = Controls.iconButton(MaterialDesignD.DICE_5_OUTLINE, "Another tip and picture", () -> {
            turn++;
            show(text);
        });
        node = Controls.styled(
                new VBox(
                        6,
                        Controls.heading("In the map menu"),
                        screen(
                                banner,
                                Controls.styled(
                                        new VBox(6, new HBox(8, preview, description), credits, feedback), "inset")),
                        Controls.row(Controls.grow(Controls.heading("While loading")), next),
                        screen(screen, tip)),
                "page");
    }

    private static Node screen(Node... parts) {
        VBox box = Controls.styled(new VBox(parts), "game-screen");
        box.setPrefWidth(WIDTH);
        return box;
    }

    Node node() {
        return node;
    }

    void show(DatFile next) {
        text = next;
        Level level = currentMap.level();
        LevelConfig config = level.config();
        List<Blob> shots = MapImages.loadingImages(level);
        Optional<Blob> shot = shots.isEmpty() ? Optional.empty() : Optional.of(shots.get(turn % shots.size()));
        icon.show(Picture.of(level, Slot.ICON));
        preview.show(Picture.of(level, Slot.PREVIEW).or(() -> shot));
        loading.show(shot);
        name.setText(MapText.shown(text, "Name", currentMap.name()));
        mode.setText(level.info().size().label() + " · "
                + MapText.shown(text, "GameModeLabel", level.info().type().label()) + " · " + config.version());
        description.getChildren().setAll(RichText.runs(MapText.shown(text, "Description", "Description")));
        feedback.setText(MapText.feedback(config, workshopId)
                .map(address -> "Feedback: " + address)
                .orElse("No feedback button"));
        List<Map.Entry<String, List<String>>> lists = MapText.credits(text, config);
        credits.setText(lists.stream()
                .map(list -> list.getKey() + ": " + String.join(", ", list.getValue()))
                .collect(Collectors.joining("\n")));
        loadingCredits.setText(lists.stream()
                .map(list -> list.getKey().toUpperCase(Locale.ROOT) + "\n" + String.join(", ", list.getValue()))
                .collect(Collectors.joining("\n")));
        loadingCredits.setWrapText(true);
        loadingCredits.setMaxWidth(WIDTH * 0.6);
        Controls.show(credits, !lists.isEmpty());
        Controls.show(loadingCredits, !lists.isEmpty());
        loadingName.setText(name.getText() + " " + config.version());
        int tips = config.integer("Tips");
        String key = MapText.tipKey(turn % Math.max(1, tips));
        tip.getChildren()
                .setAll(RichText.runs(
                        tips > 0 ? "Tip: " + MapText.shown(text, key, key) : "<i>One of the game's own tips</i>"));
    }
}
