package app.turnstone.ui.form;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Refusal;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.LevelConfig;
import app.turnstone.edit.settings.ConfigEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.store.MapAssets;
import app.turnstone.store.find.MapLocation;
import app.turnstone.ui.shell.Shell;
import app.turnstone.workspace.OpenMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The open map as the designer's panels see it. Use it on the JavaFX thread. */
public final class PanelContext {
    /** The titles of the tabs to which a panel can send the user. */
    public static final String DIFFICULTY = "Difficulty";

    public static final String LOADOUTS = "Loadouts";

    private final Shell shell;
    private final Runnable showSource;

    public PanelContext(Shell shell, Runnable showSource) {
        this.shell = shell;
        this.showSource = showSource;
    }

    public Shell shell() {
        return shell;
    }

    public Level level() {
        return shell.level();
    }

    public ConfigDocument document() {
        return level().get(LevelFile.CONFIG);
    }

    public LevelConfig config() {
        return level().config();
    }

    /** The name of the map's folder. */
    public String mapName() {
        return shell.map().map(OpenMap::name).orElse("");
    }

    /** 0 unless the map came from the Workshop. */
    public long workshopId() {
        return shell.map().map(map -> MapLocation.workshopIdOf(map.folder())).orElse(0L);
    }

    /** It follows an edit of the map's own assets a moment later. */
    public Catalogue catalogue() {
        return shell.game().catalogue();
    }

    /** The catalogue with exactly this level's own assets, for an edit that must not miss one made just before. */
    public Catalogue catalogueFor(Level level) {
        if (isReadingAssets()) {
            throw new Refusal("The assets are still being read. Try again in a moment");
        }
        return MapAssets.overlay(catalogue(), mapName(), level);
    }

    /** While it is, an asset that the catalogue lacks need not be missing. */
    public boolean isReadingAssets() {
        return shell.game().loadingProperty().get();
    }

    public void locateGame() {
        shell.game().locate();
    }

    /** Makes one undo step, or throws the {@link Refusal} for the caller to show in place. */
    public void edit(String name, UnaryOperator<Level> change) {
        shell.workspace().edit(name, change);
    }

    public void configure(String name, UnaryOperator<ConfigDocument> change) {
        edit(name, level -> ConfigEdits.update(level, change));
    }

    public <T> Derived<T> derived(Consumer<T> show) {
        return new Derived<>(shell.tasks().latest(show));
    }

    public void show(String tab) {
        shell.docks().show(tab);
    }

    public void showSource() {
        showSource.run();
    }
}
