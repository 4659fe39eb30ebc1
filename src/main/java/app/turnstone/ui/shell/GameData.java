package app.turnstone.ui.shell;

import app.turnstone.assets.AssetCache;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.model.ModelLibrary;
import app.turnstone.operation.populate.ExampleChoice;
import app.turnstone.store.MapAssets;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.MapSummary;
import app.turnstone.store.find.UserSettings;
import app.turnstone.workspace.OpenMap;
import java.util.concurrent.CancellationException;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The game's installation, the maps found in it, and its asset catalogue, each loaded in the background. */
public final class GameData {
    private final UserSettings settings;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final Notices notices;
    private final CurrentMap currentMap;
    private final ReadOnlyObjectWrapper<Installation> installation = new ReadOnlyObjectWrapper<>(Installation.NONE);
    private final ReadOnlyObjectWrapper<Catalogue> catalogue = new ReadOnlyObjectWrapper<>(Catalogue.EMPTY);
    private final ReadOnlyBooleanWrapper awaited = new ReadOnlyBooleanWrapper(true);
    private final BooleanProperty confirmed = new SimpleBooleanProperty();
    private final ReadOnlyBooleanWrapper loading = new ReadOnlyBooleanWrapper();
    private final AssetCache cache;
    private final ObservableList<MapSummary> maps = FXCollections.observableArrayList();
    private final Latest<Catalogue> overlay;
    private final GameModels models;
    private final ChosenExamples examples = new ChosenExamples();

    /** Without any map's assets; null until it has been read. */
    private @Nullable Catalogue installed;

    GameData(HeadStart start, Tasks tasks, Dialogs dialogs, Notices notices, CurrentMap currentMap) {
        settings = start.settings();
        cache = start.cache;
        loading.bind(awaited.or(confirmed.not()));
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.notices = notices;
        this.currentMap = currentMap;
        models = new GameModels(ModelLibrary.in(start.data.modelCache()), settings, tasks, notices);
        overlay = tasks.latest(next -> {
            catalogue.set(next);
            awaited.set(false);
        });
        currentMap.beforeSwitch(() -> {
            overlay.drop();
            awaited.set(true);
        });
        currentMap.onSwitch(() -> overlayMap(true));
        currentMap.onChange((before, now) -> {
            if (changesAssets(before.level(), now.level())) {
                overlayMap(false);
            }
        });
        tasks.then(tasks.quietly(start.installation::join), found -> use(found, start::assets));
    }

    public ReadOnlyObjectProperty<Installation> installationProperty() {
        return installation.getReadOnlyProperty();
    }

    public Installation installation() {
        return installation.get();
    }

    /** The assets of the game, the Workshop and the open map, its unsaved ones included. Empty until they are read. */
    public ReadOnlyObjectProperty<Catalogue> catalogueProperty() {
        return catalogue.getReadOnlyProperty();
    }

    /** Safe to hand to another thread. */
    public Catalogue catalogue() {
        return catalogue.get();
    }

    /** Whether the catalogue does not yet have all that it will for this map, so an asset that it lacks may not be missing. */
    public ReadOnlyBooleanProperty loadingProperty() {
        return loading.getReadOnlyProperty();
    }

    /** Whether the catalogue is not yet even fit to draw this map with. */
    public ReadOnlyBooleanProperty awaitedProperty() {
        return awaited.getReadOnlyProperty();
    }

    public boolean isLoading() {
        return loading.get();
    }

    /** The catalogue with exactly this level's own assets, for an edit that must not miss one made just before. */
    public Catalogue catalogueFor(Level level) {
        requireLoaded();
        return MapAssets.overlay(catalogue(), currentMap.name(), level);
    }

    public void requireLoaded() {
        if (isLoading()) {
            throw new Refusal("The assets are still being read. Try again in a moment");
        }
    }

    public GameModels models() {
        return models;
    }

    /** Every map found, as the browser lists them. */
    public ObservableList<MapSummary> maps() {
        return maps;
    }

    /** Asks for the game's folder, and remembers it. */
    public void locate() {
        dialogs.chooseFolder("Locate the Unturned folder", installation().game())
                .ifPresent(folder -> Installation.gameNear(folder)
                        .ifPresentOrElse(
                                game -> {
                                    settings.put(UserSettings.GAME_FOLDER, game.toString());
                                    tasks.run(
                                            "Looking for maps",
                                            progress -> Installation.remembered(settings),
                                            found -> use(found, progress -> read(cache, found, progress)));
                                },
                                () -> notices.warn("The game was not found in " + folder
                                        + ". Its folder has Bundles in it, and is usually steamapps/common/Unturned")));
    }

    static HeadStart.Assets read(AssetCache cache, Installation found, Progress progress) {
        try {
            return new HeadStart.Assets(cache.current(found.assetSources(), progress), true);
        } catch (CancellationException e) {
            return new HeadStart.Assets(Catalogue.EMPTY, true);
        }
    }

    private void use(Installation found, Tasks.Job<HeadStart.Assets> reading) {
        installation.set(found);
        awaited.set(true);
        installed = null;
        overlay.drop();
        read(found, reading);
    }

    private void read(Installation found, Tasks.Job<HeadStart.Assets> reading) {
        tasks.run("Reading assets", reading, read -> {
            if (found != installation()) {
                return;
            }
            boolean other = read.catalogue() != installed;
            awaited.set(awaited.get() || other);
            confirmed.set(read.confirmed());
            if (other) {
                installed = read.catalogue();
                overlayMap(true);
            }
            if (!read.confirmed()) {
                models.afterFirstPicture(() -> confirm(found));
            }
        });
    }

    private void confirm(Installation found) {
        Catalogue shown = catalogue();
        read(found, progress -> {
            linked(shown);
            return read(cache, found, progress);
        });
    }

    private void overlayMap(boolean afresh) {
        Catalogue base = afresh || awaited.get() ? installed : catalogue.get();
        OpenMap open = currentMap.mapProperty().get();
        if (afresh) {
            overlay.drop();
            awaited.set(true);
        }
        if (base != null) {
            boolean whole = confirmed.get();
            overlay.request(() -> {
                Catalogue next = open == null ? base : MapAssets.overlay(base, open.name(), open.level());
                return whole ? linked(next) : next;
            });
        }
    }

    /** Links its spawn tables, so that the window's thread never has to. */
    private static Catalogue linked(Catalogue catalogue) {
        catalogue.spawnTables();
        return catalogue;
    }

    private static boolean changesAssets(Level before, Level now) {
        return now.changedSince(before).stream().anyMatch(file -> file.path().startsWith("Bundles/"))
                || !before.config().requiredWorkshopIds().equals(now.config().requiredWorkshopIds());
    }

    public ChosenExamples examples() {
        return examples;
    }

    /** The examples as they are chosen now. Safe to hand to another thread. */
    public ExampleChoice exampleChoice() {
        if (installed == null || !confirmed.get()) {
            throw new Refusal("The assets are still being read. Try again in a moment");
        }
        return examples.choice(installation(), installed);
    }
}
