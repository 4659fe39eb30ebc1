package app.turnstone.ui.browser;

import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.TaskBar;
import app.turnstone.ui.shell.Tasks;
import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** What to do next while no map is open. */
final class WelcomePage {
    private final VBox root;

    WelcomePage(GameData game, Tasks tasks, ObservableList<Path> recent, MapActions actions) {
        ImageView icon = new ImageView(new Image(
                Objects.requireNonNull(WelcomePage.class.getResource("/icons/turnstone.png"))
                        .toExternalForm(),
                84,
                84,
                true,
                true));
        Button sample = Controls.button("Explore the sample island", MaterialDesignI.ISLAND, actions::openSample);
        sample.getStyleClass().add(Styles.ACCENT);
        HBox start = Controls.row(
                Controls.withId(sample, "open-sample"),
                Controls.button("New map", MaterialDesignP.PLUS, actions::create),
                Controls.button(
                        "Open a folder", MaterialDesignF.FOLDER_OPEN_OUTLINE, () -> actions.chooseAndOpen(false)));
        Hyperlink locate = new Hyperlink("Locate it");
        locate.setOnAction(event -> game.locate());
        HBox noGame = Controls.row(
                Controls.label(
                        "Unturned was not found. Asset names, models, foliage and its loot tables need it.",
                        Styles.TEXT_MUTED),
                locate);
        Stream.of(start, noGame).forEach(row -> row.setAlignment(Pos.CENTER));
        VBox links = new VBox(4);
        links.setAlignment(Pos.CENTER);
        Runnable listRecent = () -> links.getChildren()
                .setAll(recent.stream()
                        .limit(5)
                        .map(folder -> link(folder, actions))
                        .toList());
        recent.addListener((InvalidationListener) list -> listRecent.run());
        listRecent.run();
        root = new VBox(
                14,
                icon,
                Controls.label("Turnstone", Styles.TITLE_1),
                Controls.shownWhen(
                        Controls.label("Double-click a map on the left, or start here.", Styles.TEXT_MUTED),
                        Bindings.isNotEmpty(game.maps())),
                start,
                TaskBar.of(tasks, 260),
                Controls.shownWhen(
                        noGame,
                        game.installationProperty().map(found -> found.game().isEmpty())),
                Controls.shownWhen(Controls.label("Recent", Styles.TEXT_CAPTION), Bindings.isNotEmpty(recent)),
                links);
        root.setAlignment(Pos.CENTER);
        root.getStyleClass().add("welcome");
    }

    Node node() {
        return root;
    }

    private static Hyperlink link(Path folder, MapActions actions) {
        Hyperlink link = new Hyperlink(String.valueOf(folder.getFileName()));
        link.setMnemonicParsing(false);
        link.setTooltip(new Tooltip(folder.toString()));
        link.setOnAction(event -> actions.open(folder, false));
        return link;
    }
}
