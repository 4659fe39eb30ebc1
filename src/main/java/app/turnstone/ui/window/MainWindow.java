package app.turnstone.ui.window;

import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Frames;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks.Area;
import app.turnstone.ui.shell.Shell;
import app.turnstone.workspace.OpenMap;
import atlantafx.base.theme.Styles;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The frame: it adds its own actions and panels to the shell, and once the features have added theirs, shows them all. */
public final class MainWindow {
    private final Shell shell;
    private final SaveWatch watch;
    private final MapLifecycle lifecycle;
    private final SearchPalette palette;
    private final BooleanProperty dark;
    private final WindowSize size;

    /** Until it is shown. */
    private @Nullable Parent content;

    public MainWindow(Shell shell) {
        this.shell = shell;
        size = new WindowSize(shell.stage(), shell.userSettings());
        watch = new SaveWatch(shell.currentMap(), shell.tasks(), shell.notices(), shell.workspace());
        lifecycle = new MapLifecycle(
                shell.currentMap(),
                shell.tasks(),
                shell.notices(),
                shell.dialogs(),
                shell.workspace(),
                shell.userSettings(),
                shell.userData(),
                shell.stage(),
                watch,
                shell.conflicts(),
                shell.game());
        palette = new SearchPalette(shell.currentMap(), shell.tasks(), shell.notices(), shell.docks(), shell.actions());
        dark = new SimpleBooleanProperty(Theme.isDark(shell.userSettings()));
        ObservableValue<@Nullable OpenMap> map = shell.currentMap().mapProperty();
        Actions actions = shell.actions();
        actions.add(Action.of(ActionId.UNDO, "Undo", shell.workspace()::undo)
                .keys("Shortcut+Z")
                .icon(MaterialDesignU.UNDO)
                .when(map.map(open -> open.history().canUndo()).orElse(false)));
        actions.add(Action.of(ActionId.REDO, "Redo", shell.workspace()::redo)
                .keys("Shortcut+Y")
                .icon(MaterialDesignR.REDO)
                .when(map.map(open -> open.history().canRedo()).orElse(false)));
        actions.add(Action.of(ActionId.SEARCH_EVERYTHING, "Search everything", palette::open)
                .keys("Shortcut+K")
                .icon(MaterialDesignM.MAGNIFY));
        actions.add(Action.toggle(ActionId.DARK_THEME, "Dark theme", dark));
        actions.add(
                Action.toggle(ActionId.LEFT_PANEL, "Left panel", shell.docks().openProperty(Area.LEFT))
                        .keys("Shortcut+B"));
        actions.add(
                Action.toggle(ActionId.RIGHT_PANEL, "Right panel", shell.docks().openProperty(Area.RIGHT))
                        .keys("Shortcut+I"));
        actions.add(Action.toggle(
                        ActionId.BOTTOM_PANEL, "Bottom panel", shell.docks().openProperty(Area.BOTTOM))
                .keys("Shortcut+J"));
        shell.docks().add(Dock.HISTORY, () -> new HistoryPanel(shell.currentMap(), shell.workspace()).node());
        shell.docks().add(Dock.SAVE, () -> new SavePanel(shell.actions(), watch, lifecycle).node());
        shell.docks().add(Dock.HASH, () -> new HashPanel(watch).node());
    }

    public MapLifecycle lifecycle() {
        return lifecycle;
    }

    /** Puts it together, once the features have added their parts. {@code tools} lies under the menus while the World tab is on show. */
    public void assemble(Supplier<Node> tools) {
        Stage stage = shell.stage();
        shell.actions()
                .add(Action.of(
                                ActionId.QUIT,
                                "Quit",
                                () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)))
                        .keys("Shortcut+Q"));
        DockLayout layout = new DockLayout(shell.docks(), shell.userSettings());
        Button search = Controls.button(
                "Search   " + KeyCombination.valueOf("Shortcut+K").getDisplayText(),
                MaterialDesignM.MAGNIFY,
                palette::open);
        search.getStyleClass().addAll(Styles.SMALL, "search-button");
        search.setFocusTraversable(false);
        search.setTooltip(new Tooltip("Finds any action, setting or placed thing"));
        MenuBar menus = Menus.of(shell.actions());
        menus.setMinWidth(Region.USE_PREF_SIZE);
        HBox top = Controls.row(
                menus, Controls.spacer(), TabStrip.of(shell.currentMap(), shell.docks()), Controls.spacer(), search);
        top.getStyleClass().add("top-bar");
        Region notices = shell.notices().node();
        StackPane.setAlignment(notices, Pos.BOTTOM_RIGHT);
        StackPane.setMargin(notices, new Insets(0, 8, 36, 0));
        StackPane root = new StackPane(
                new BorderPane(
                        layout.node(),
                        new VBox(top, toolRow(tools)),
                        null,
                        new StatusBar(shell.currentMap(), shell.tasks(), shell.docks(), shell.statusItems(), watch)
                                .node(),
                        null),
                notices,
                palette.node());
        content = root;
        Scene scene = stage.getScene();
        dark.addListener((property, was, is) -> {
            Theme.apply(scene, is);
            shell.userSettings().put(Theme.DARK, is);
        });
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Shift+Z"), shell.workspace()::redo);
        addTabKeys(scene);
        stage.titleProperty()
                .bind(Bindings.createStringBinding(
                        this::title, shell.currentMap().mapProperty(), watch.outlook()));
        stage.setOnCloseRequest(event -> {
            event.consume();
            lifecycle.leave(() -> {
                layout.remember();
                size.remember();
                stage.close();
            });
        });
    }

    /** Puts it in the place of the {@link OpeningScreen}. Only the first call counts. */
    public void show() {
        Parent root = content;
        if (root == null) {
            return;
        }
        content = null;
        shell.stage().getScene().setRoot(root);
        shell.userSettings().problem().ifPresent(shell.notices()::warn);
    }

    private Node toolRow(Supplier<Node> tools) {
        StackPane row = new StackPane();
        shell.docks()
                .onShow(Dock.WORLD)
                // In a frame after the one in which a map opens.
                .addListener((property, was, shown) ->
                        Frames.afterNextPulse(() -> row.getChildren().setAll(tools.get())));
        return Controls.shownWhen(row, shell.docks().onShow(Dock.WORLD));
    }

    private void addTabKeys(Scene scene) {
        TabPane tabs = shell.docks().pane(Area.MAIN);
        for (int i = 0; i < tabs.getTabs().size(); i++) {
            Tab tab = tabs.getTabs().get(i);
            scene.getAccelerators()
                    .put(
                            KeyCombination.valueOf("Shortcut+" + (i + 1)),
                            () -> tabs.getSelectionModel().select(tab));
        }
        shell.actions()
                .addKeyHint(
                        Actions.KeyHint.WINDOW,
                        KeyCombination.valueOf("Shortcut+1").getDisplayText() + " to "
                                + tabs.getTabs().size(),
                        "Go to a main tab");
    }

    private String title() {
        return shell.currentMap()
                .map()
                .map(open -> (watch.hasUnsaved() ? "• " : "") + open.name()
                        + (open.readOnly() ? " (read-only)" : open.isJoined() ? " (joined)" : "") + " – Turnstone")
                .orElse("Turnstone");
    }
}
