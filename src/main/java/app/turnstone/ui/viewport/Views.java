package app.turnstone.ui.viewport;

import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.store.find.UserSettings;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.GameModels;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.map.MapView;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.ViewPane;
import app.turnstone.ui.viewport.world.ViewOptions;
import app.turnstone.ui.viewport.world.WorldView;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * The 3D view and the map of the open level, with everything that other features add to them. There is one of each,
 * and the tab on show borrows it through a {@link #host}. All of it is used on the JavaFX thread.
 */
public final class Views {
    /** Up to so many things that the user is sent to have their layers switched on. */
    private static final int REVEALED = 64;

    /** How much is shown around a place's name, in metres. */
    private static final double PLACE_RADIUS = 50;

    private final EditableThings editing;
    private final ViewSettings settings;
    private final GameModels models;
    private final Tasks.Queue overlays;
    private final DrawnLevel drawnLevel;
    private final FirstPicture first;
    private final List<Painter> painters = new ArrayList<>();
    private final Docks docks;
    private final Toolbox tools;
    private final ToolInput input;
    private final Picking picking;
    private final TransformOptions transformOptions;

    private final MapView map;
    private final @Nullable WorldView world;
    private final List<ViewPane> panes;
    private final ViewFrame frame;
    private final ReadOnlyBooleanWrapper onShow = new ReadOnlyBooleanWrapper();
    private ViewPane current;
    private boolean lacks3d;

    /** Tells the window that a newly opened map is on show; null once it is. */
    private @Nullable Runnable reportReady;

    public Views(
            CurrentMap currentMap,
            MapEdits edits,
            GameData game,
            Tasks tasks,
            Notices notices,
            UserSettings userSettings,
            Docks docks,
            Actions actions) {
        this.docks = docks;
        tools = new Toolbox(currentMap, actions, docks);
        models = game.models();
        overlays = tasks.queue("see-through");
        drawnLevel = new DrawnLevel(tasks.queue("drawn-level"));
        editing = new EditableThings(currentMap, edits, game);
        settings = new ViewSettings(edits, notices, userSettings, editing, models.enabled());
        picking = new Picking(drawnLevel, settings.layers());
        transformOptions = new TransformOptions(editing, drawnLevel, settings.layers(), this::models);
        input = new ToolInput(notices, drawnLevel, tools.current(), this::repaint, tools::typed);
        settings.asPlayer().addListener((property, before, now) -> input.forgetPointer());

        SpawnModels samples = new SpawnModels(drawnLevel, editing.selection());
        SelectionPainter marks = new SelectionPainter(drawnLevel, editing.selection(), settings.layers(), picking);
        first = new FirstPicture(game, this::follow);
        onShow.addListener((property, before, shown) -> first.drawn(!shown));
        Painter all = canvas -> {
            painters.forEach(painter -> painter.paint(canvas));
            world().ifPresent(view -> view.showLoose(samples, samples.models()));
            marks.paint(canvas);
            input.paint(canvas);
            first.drawn(reportReady == null && current().isSettled());
        };
        map = new MapView(tasks, drawnLevel, settings.layers(), settings.backdrop(), all, notices::inform);
        world = Platform.isSupported(ConditionalFeature.SCENE3D)
                ? new WorldView(
                        tasks,
                        drawnLevel,
                        settings.layers(),
                        new ViewOptions(
                                settings.time(),
                                settings.smooth(),
                                settings.haze(),
                                settings.shadows().and(models.heldBack().not()),
                                settings.trueLight()),
                        all)
                : null;
        panes = world == null ? List.of(map) : List.of(world, map);
        current = panes.get(0);
        panes.forEach(input::attach);
        frame = new ViewFrame(
                tools.current(), settings.mode(), settings, editing, drawnLevel, input.pointer(), notices);
        takeStrayKeys(frame);
        panes.forEach(view -> view.addEventFilter(MouseEvent.MOUSE_MOVED, event -> current = view));
        currentMap.onChange((before, now) -> settings.concealment().follow());
        currentMap.onSwitch(settings.concealment()::follow);
        currentMap.beforeSwitch(() -> {
            input.reset();
            transformOptions.reset();
            settings.concealment().reset();
            drawnLevel.clear();
            Optional.ofNullable(reportReady).ifPresent(Runnable::run);
            reportReady = null;
        });

        currentMap.onSwitch(() -> reportReady = currentMap.hasMap().get() ? currentMap.viewLoading() : null);
        currentMap.beforeSwitch(first::begin);
        currentMap.onSwitch(() -> first.expect(onShow.get()));
        editing.thingsProperty().addListener((property, before, after) -> follow());
        settings.figureOptions().addListener((property, before, after) -> follow());
        models.arrivals().addListener((property, before, after) -> {
            follow();
            repaint();
        });
        editing.selection().property().addListener((property, before, after) -> repaint());
        drawnLevel.addListener(new DrawnLevel.Listener() {
            @Override
            public void replaced() {
                if (reportReady != null && drawnLevel.level() != Level.EMPTY) {
                    reportReady.run();
                    reportReady = null;
                    settings.startDay(drawnLevel.level());
                    panes.forEach(ViewPane::reset);
                    panes.forEach(ViewPane::skipFrame);
                }
                shown();
            }

            @Override
            public void changed(DrawnLevel.Change change) {
                shown();
            }

            @Override
            public void retextured() {
                shown();
            }
        });
    }

    private void follow() {
        if (editing.level() != Level.EMPTY && !first.waitsForAssets()) {
            drawnLevel.show(
                    editing.level(),
                    models.of(editing.things().catalogue()),
                    settings.figureOptions().get());
        }
    }

    private void shown() {
        boolean dark = !current.isFlat()
                && drawnLevel.level() != Level.EMPTY
                && !drawnLevel.level().has(LevelFile.LIGHTING);
        frame.warn(
                lacks3d
                        ? "This computer cannot draw in 3D, so this is the map. Every tool works on it."
                        : dark
                                ? "This map has no Lighting.dat, so the game shows it black. Give it light in the Lighting panel."
                                : "");
        repaint();
    }

    public EditableThings editing() {
        return editing;
    }

    public ViewSettings settings() {
        return settings;
    }

    public DrawnLevel drawnLevel() {
        return drawnLevel;
    }

    /** The models of the assets in use, as far as they have been read. */
    public ModelSource models() {
        return models.of(editing.things().catalogue());
    }

    /** Changes whenever {@link #models} may have other answers. */
    public ReadOnlyIntegerProperty modelArrivals() {
        return models.arrivals();
    }

    public TransformOptions transformOptions() {
        return transformOptions;
    }

    /** Gives the view the letters that are pressed on a panel's buttons, such as the key of a tool. */
    public void takeStrayKeys(Node panel) {
        panel.addEventHandler(KeyEvent.KEY_PRESSED, event -> input.takeStrayKey(current, event));
    }

    /** Adds a control to the end of the tool bar. */
    public void addToBar(Node control) {
        frame.addToBar(control);
    }

    /** Adds controls that show only with the 3D view. */
    public void addBesideClock(Node... controls) {
        frame.addBesideClock(controls);
    }

    public Picking picking() {
        return picking;
    }

    /** Absent where the computer cannot draw 3D. Its {@code extras()} take nodes in game coordinates. */
    public Optional<WorldView> world() {
        return Optional.ofNullable(world);
    }

    public MapView map() {
        return map;
    }

    /** The view that is on show, or was last. */
    public ViewPane current() {
        return current;
    }

    /** Whether either view is on show. */
    public ReadOnlyBooleanProperty onShow() {
        return onShow.getReadOnlyProperty();
    }

    /** Where to put something down: under the mouse, or else in the middle of the view. */
    public Optional<Vec3> target() {
        return aim().floor();
    }

    /** The mouse, or else the middle of the view. */
    public Pointer aim() {
        return pointer()
                .orElseGet(() -> Pointer.at(
                        current, drawnLevel.level(), new Point2D(current.width() / 2, current.height() / 2), null));
    }

    /** Takes a click of the right button that did not look around or pan, with its place on the screen. */
    public void onContextClick(BiConsumer<Pointer, Point2D> handler) {
        input.onContextClick(handler);
    }

    /** Runs something as if the mouse were still where it was. */
    public void from(Pointer earlier, Runnable action) {
        input.from(earlier, action);
    }

    /** Empty while the mouse is outside the views. */
    public Optional<Pointer> pointer() {
        return input.pointer().get();
    }

    /**
     * A pane that holds the views, with their bar, whenever {@code visible} is true. Only one host may be on
     * show at a time. Without 3D support, the map takes the 3D view's place.
     */
    public Pane host(ObservableValue<ViewMode> mode, ObservableValue<Boolean> visible) {
        StackPane host = new StackPane();
        host.setMinSize(0, 0);
        // A binding that nobody refers to is collected, and then reports nothing.
        host.setUserData(List.of(mode, visible));
        Runnable update = () -> {
            if (visible.getValue()) {
                boolean flat = mode.getValue() == ViewMode.MAP;
                current = flat ? map : panes.get(0);
                lacks3d = !flat && world == null;
                List<ViewPane> visibleViews = mode.getValue() == ViewMode.BOTH ? panes : List.of(current);
                frame.show(visibleViews, mode == settings.mode());
                Platform.runLater(current::requestFocus);
                if (frame.getParent() != host) {
                    host.getChildren().setAll(frame);
                }
                panes.forEach(view -> view.setOnShow(visibleViews.contains(view)));
                shown();
            } else if (frame.getParent() == host) {
                host.getChildren().clear();
                panes.forEach(view -> view.setOnShow(false));
            }
            onShow.set(frame.getParent() != null);
        };
        Stream.of(mode, visible).forEach(property -> property.addListener((observed, before, after) -> update.run()));
        update.run();
        return host;
    }

    /** Goes to the World tab, with this view on show. Both stay, if both are. */
    public void show(ViewMode mode) {
        if (settings.mode().get() != ViewMode.BOTH) {
            settings.mode().set(mode);
        }
        docks.show(Dock.WORLD);
    }

    public void bringForward() {
        if (!onShow.get()) {
            docks.show(Dock.WORLD);
        }
    }

    /** Brings a sphere into full view, in both views. */
    public void flyTo(Vec3 centre, double radius) {
        if (centre.isFinite()) {
            bringForward();
            panes.forEach(view -> view.flyTo(centre, radius));
        }
    }

    /** Selects things, switches their layer on if they are few, and flies to them. */
    public void goTo(Collection<ThingId> ids) {
        int every = ids.size() / EditableThings.MANY + 1;
        List<ThingId> all = List.copyOf(ids);
        List<Thing> things = editing.things()
                .find(IntStream.range(0, all.size())
                        .filter(i -> i % every == 0)
                        .mapToObj(all::get)
                        .toList());
        editing.selection().set(every > 1 ? ids : things.stream().map(Thing::id).toList());
        things.stream().limit(REVEALED).forEach(settings::reveal);
        Box box = drawnLevel.boxAround(things);
        if (!box.isEmpty()) {
            boolean places = things.stream().allMatch(Thing::isNamedPlace);
            flyTo(box.centre(), Math.max(places ? PLACE_RADIUS : 0, box.radius()));
        }
    }

    /** Shows the whole level again. */
    public void overview() {
        bringForward();
        panes.forEach(ViewPane::reset);
        map.showAllGround();
        repaint();
    }

    /** Draws in both views from now on. Call {@link #repaint} when it has something new to draw. */
    public void addPainter(Painter painter) {
        painters.add(painter);
    }

    public void repaint() {
        panes.forEach(ViewPane::repaint);
    }

    public SeeThroughLevel addSeeThrough(Things things) {
        return new SeeThroughLevel(things.level(), models.ofOther(things.catalogue()), overlays, panes);
    }

    public Toolbox tools() {
        return tools;
    }
}
