package app.turnstone.ui.form;

import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** A strip across a panel that says what is wrong, with a button for what to do about it. */
public final class Banner implements Panel {
    private final Label message = Controls.grow(Controls.wrapped(""));
    private final Supplier<Optional<String>> problem;
    private final HBox node;

    private Banner(String kind, Supplier<Optional<String>> problem, Button action) {
        this.problem = problem;
        node = Controls.styled(
                Controls.row(new FontIcon(MaterialDesignA.ALERT_OUTLINE), message, action), "banner", kind);
    }

    /** Shown while Config.json is rejected. */
    public static Banner rejected(CurrentMap currentMap, Actions actions) {
        return new Banner(
                "danger",
                () -> currentMap
                        .document()
                        .rejection()
                        .map(why -> "Config.json, " + why.describe() + ". " + why.consequence()),
                Controls.smallButton(
                        "Show the source",
                        MaterialDesignC.CODE_JSON,
                        () -> actions.perform(ActionId.EDIT_CONFIG_TEXT)));
    }

    /** Shown once it is settled that there is no game install. */
    public static Banner noGame(GameData game) {
        return noGame(game, "its items and tables go by id, without names");
    }

    /** Puts the same over a page whose figures mean little without the game. */
    public static Node overPage(GameData game, String consequence, Node page) {
        Banner banner = noGame(game, consequence);
        Stream.of(game.catalogueProperty(), game.loadingProperty())
                .forEach(input -> input.addListener((property, before, now) -> banner.refresh()));
        banner.refresh();
        return new BorderPane(page, banner.node, null, null, null);
    }

    private static Banner noGame(GameData game, String consequence) {
        return new Banner(
                "warning",
                () -> Optional.of("The game was not found, so " + consequence + ".")
                        .filter(text -> !game.isLoading() && !game.catalogue().hasGame()),
                Controls.smallButton("Locate the game…", MaterialDesignF.FOLDER_SEARCH_OUTLINE, game::locate));
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        Optional<String> text = problem.get();
        message.setText(text.orElse(""));
        Controls.show(node, text.isPresent());
    }
}
