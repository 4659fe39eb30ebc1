package app.turnstone.ui;

import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import app.turnstone.ui.arena.ArenaChoices;
import app.turnstone.ui.arena.ArenaFeature;
import app.turnstone.ui.assets.AssetsFeature;
import app.turnstone.ui.bake.BakeFeature;
import app.turnstone.ui.browser.BrowserFeature;
import app.turnstone.ui.combine.CombineFeature;
import app.turnstone.ui.diff.DiffFeature;
import app.turnstone.ui.form.HostChoice;
import app.turnstone.ui.help.HelpFeature;
import app.turnstone.ui.lighting.LightingFeature;
import app.turnstone.ui.loadouts.LoadoutsFeature;
import app.turnstone.ui.loot.LootFeature;
import app.turnstone.ui.overlays.OverlaysFeature;
import app.turnstone.ui.populate.PopulateFeature;
import app.turnstone.ui.problems.ProblemWatch;
import app.turnstone.ui.problems.ProblemsFeature;
import app.turnstone.ui.reach.ReachFeature;
import app.turnstone.ui.reconcile.ReconcileFeature;
import app.turnstone.ui.release.ReleaseFeature;
import app.turnstone.ui.settings.SettingsFeature;
import app.turnstone.ui.shaping.ShapingFeature;
import app.turnstone.ui.shell.HeadStart;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.snapshots.SnapshotsFeature;
import app.turnstone.ui.story.StoryFeature;
import app.turnstone.ui.sync.SyncFeature;
import app.turnstone.ui.terrain.TerrainFeature;
import app.turnstone.ui.things.ThingsFeature;
import app.turnstone.ui.things.palette.PaletteFeature;
import app.turnstone.ui.things.tools.PlacingTools;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.walk.WalkMode;
import app.turnstone.ui.window.MainWindow;
import app.turnstone.ui.window.OpeningScreen;
import app.turnstone.ui.world.WorldFeature;
import java.nio.file.Path;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.util.Duration;

/** The JavaFX application: one window, with every feature installed. */
public final class TurnstoneApp {
    private final Shell shell;
    private final Views views;
    private final ReachFeature reach;
    private final MainWindow window;

    /** A map to open at once. */
    record FirstMap(Path folder, boolean readOnly) {}

    /** Fills a stage and shows it. {@code installation} overrides the search for the game. */
    TurnstoneApp(Stage stage, UserData data, Optional<Installation> installation) {
        this(stage, new HeadStart(data, installation, false), Optional.empty());
    }

    TurnstoneApp(Stage stage, HeadStart start, Optional<FirstMap> first) {
        if (!stage.isShowing()) {
            OpeningScreen.show(stage, start.settings());
        }
        shell = Shell.create(stage, start);
        window = new MainWindow(shell);
        // It is read while the rest is built, and arrives only once this thread is free.
        first.ifPresent(map -> window.lifecycle().openFirst(map.folder, map.readOnly, this::firstMapEnded));
        BrowserFeature.install(shell, window.lifecycle());
        views = WorldFeature.install(shell);
        PlacingTools placing = ThingsFeature.install(shell, views);
        LightingFeature.install(shell, views);
        PaletteFeature.install(shell, views, placing);
        TerrainFeature.install(shell, views);
        ShapingFeature.install(shell, views, placing.roads());
        PopulateFeature.install(shell, views);
        HostChoice hosts = new HostChoice(shell.game(), shell.tasks(), shell.dialogs(), stage.focusedProperty());
        BakeFeature.install(shell, views);
        CombineFeature.install(shell);
        OverlaysFeature.install(shell, views, window.lifecycle());
        SettingsFeature settings = new SettingsFeature(shell, views, hosts);
        LoadoutsFeature.install(shell);
        LootFeature.install(shell, views, hosts);
        StoryFeature story = new StoryFeature(shell, views);
        AssetsFeature.install(shell, views);
        HelpFeature.install(shell);
        ProblemWatch problems = ProblemsFeature.install(shell, views, window.lifecycle(), settings::show);
        reach = new ReachFeature(shell, views, hosts, problems, SyncFeature.notes(shell)::ask, story::talkTo);
        ArenaChoices arena =
                ArenaFeature.install(shell, views, hosts, problems, reach, () -> settings.searchDifficulty("arena"));
        SnapshotsFeature.install(shell, DiffFeature.install(shell, views));
        ReleaseFeature.install(shell, problems, window.lifecycle());
        ReconcileFeature.install(shell, views, window.lifecycle(), problems);
        SyncFeature.install(shell, views, window.lifecycle(), arena);
        window.assemble(WorldFeature.toolRow(shell, views));
        shell.docks().holdLeftPanels(shell.game().models().heldBack());
        if (first.isEmpty()) {
            shell.docks().start();
            window.show();
        } else {
            views.world().ifPresent(world -> world.hurryFirstPicture(true));
            showOncePreparing();
        }
    }

    private void firstMapEnded() {
        shell.docks().start();
        if (shell.currentMap().map().isEmpty()) {
            views.world().ifPresent(world -> world.hurryFirstPicture(false));
            window.show();
        }
    }

    /** Showing the window holds this thread for half a second, which another can spend on making the map ready to draw. */
    private void showOncePreparing() {
        views.drawnLevel().preparing().addListener((property, before, now) -> Platform.runLater(window::show));
        PauseTransition patience = new PauseTransition(Duration.millis(300));
        patience.setOnFinished(event -> window.show());
        patience.play();
    }

    void closeSoonAfterFirstPicture() {
        PauseTransition moment = new PauseTransition(Duration.seconds(4));
        moment.setOnFinished(event -> shell.stage().close());
        shell.game().models().afterFirstPicture(moment::play);
    }

    void report(Throwable failure) {
        shell.failures().report(failure);
    }

    /** Ends its work, once the window has gone. */
    void close() {
        shell.close();
    }

    Shell shell() {
        return shell;
    }

    Views views() {
        return views;
    }

    WalkMode walking() {
        return reach.walking;
    }
}
