package app.turnstone.ui.viewport;

import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.figure.Figure;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.map.MapView;
import app.turnstone.ui.viewport.scene.BackgroundQueue;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Outlines;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.ViewPane;
import app.turnstone.ui.viewport.world.WorldView;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * The 3D view and the map of the open level, with everything that other features add to them. There is one of each,
 * and the tab on show borrows it through a {@link #host}. All of it is used on the JavaFX thread.
 */
public final class Views {
    /** The tangents of more joints than this would be clutter. */
    private static final int MAX_TANGENTS = 64;

    public enum Mode {
        WORLD,
        MAP
    }

    private final Editing editing;
    private final ViewSettings settings;
    private final Executor background = BackgroundQueue.queue("scenery");
    private final DrawnLevel scenery = new DrawnLevel(background);
    private final List<Painter> painters = new ArrayList<>();
    private final List<Tool> tools = new ArrayList<>();
    private final List<Predicate<KeyEvent>> keys = new ArrayList<>();
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>();
    private final ToolInput input;
    private final Picking picking;
    private final MapView map;
    private final @Nullable WorldView world;
    private final List<ViewPane> surfaces;
    private final ViewFrame frame;
    private final ReadOnlyBooleanWrapper onShow = new ReadOnlyBooleanWrapper();
    private ViewPane current;
    private boolean lacks3d;
    private Runnable bringForward = () -> {};
    /** Tells the shell that a newly opened map is on show; null once it is. */
    private @Nullable Runnable reportReady;

    public Views(Shell shell) {
        editing = new Editing(shell);
        settings = new ViewSettings(editing, shell.settings());
        picking = new Picking(scenery, settings.layers());
        input = new ToolInput(scenery, tool, this::repaint, this::typed);
        SelectionPainter marks = new SelectionPainter(scenery, editing.selection(), settings.layers());
        Painter all = sketch -> {
            painters.forEach(painter -> painter.paint(sketch));
            marks.paint(sketch);
            input.paint(sketch);
        };
        map = new MapView(scenery, settings.layers(), settings.backdrop(), all, editing::tell);
        world = Platform.isSupported(ConditionalFeature.SCENE3D)
                ? new WorldView(scenery, settings.layers(), settings.time(), settings.smooth(), all)
                : null;
        surfaces = world == null ? List.of(map) : List.of(world, map);
        current = surfaces.get(0);
        surfaces.forEach(input::attach);
        frame = new ViewFrame(tool, settings, editing, scenery, input.pointer());
        editing.opening().addListener((property, before, after) -> {
            input.reset();
            Optional.ofNullable(tool.get()).ifPresent(Tool::leave);
            scenery.clear();
            Optional.ofNullable(reportReady).ifPresent(Runnable::run);
            reportReady = after.isPresent() ? shell.viewLoading() : null;
        });
        editing.thingsProperty().addListener((property, before, after) -> follow());
        settings.looks().addListener((property, before, after) -> follow());
        editing.selection().property().addListener((property, before, after) -> repaint());
        scenery.addListener(new DrawnLevel.Listener() {
            @Override
            public void replaced() {
                if (reportReady != null && scenery.level() != Level.EMPTY) {
                    reportReady.run();
                    reportReady = null;
                    settings.startDay(scenery.level());
                    surfaces.forEach(ViewPane::reset);
                }
                shown();
            }

            @Override
            public void changed(DrawnLevel.Change change) {
                shown();
            }
        });
    }

    private void follow() {
        if (editing.level() != Level.EMPTY) {
            scenery.show(
                    editing.level(),
                    editing.things().catalogue(),
                    settings.looks().get());
        }
    }

    private void shown() {
        boolean dark = !current.isFlat()
                && scenery.level() != Level.EMPTY
                && !scenery.level().has(LevelFile.LIGHTING);
        frame.warn(
                lacks3d
                        ? "This computer cannot draw in 3D, so this is the map. Every tool works on it."
                        : dark
                                ? "This map has no Lighting.dat, so the game shows it black. Give it light in the Lighting panel."
                                : "");
        repaint();
    }

    /** The tangents that are shown, and can be dragged, for a selection. */
    public static List<Thing> tangents(Things things, Set<ThingId> selected) {
        return selected.size() > MAX_TANGENTS
                        || selected.stream().anyMatch(id -> id.owner().kind() != ThingKind.ROAD_JOINT)
                ? List.of()
                : things.find(selected.stream()
                        .map(ThingId::owner)
                        .distinct()
                        .flatMap(id -> id.handles().stream())
                        .toList());
    }

    public Editing editing() {
        return editing;
    }

    public ViewSettings settings() {
        return settings;
    }

    public DrawnLevel scenery() {
        return scenery;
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
        return pointer()
                .orElseGet(() -> Pointer.at(
                        current, scenery.level(), new Point2D(current.width() / 2, current.height() / 2), null))
                .floor();
    }

    /** Empty while the mouse is outside the views. */
    public Optional<Pointer> pointer() {
        return input.pointer().get();
    }

    /**
     * A pane that holds one of the views, with the tool bar, whenever {@code visible} is true. Only one host may be on
     * show at a time. Without 3D support, the map takes the 3D view's place.
     */
    public Pane host(ObservableValue<Mode> mode, ObservableValue<Boolean> visible) {
        StackPane host = new StackPane();
        host.setMinSize(0, 0);
        // A binding that nobody refers to is collected, and then reports nothing.
        host.setUserData(List.of(mode, visible));
        Runnable update = () -> {
            if (visible.getValue()) {
                current = mode.getValue() == Mode.WORLD ? surfaces.get(0) : map;
                lacks3d = mode.getValue() == Mode.WORLD && world == null;
                frame.show(current);
                Platform.runLater(current::requestFocus);
                host.getChildren().setAll(frame);
                surfaces.forEach(view -> view.setOnShow(view == current));
                shown();
            } else if (frame.getParent() == host) {
                host.getChildren().clear();
                surfaces.forEach(view -> view.setOnShow(false));
            }
            onShow.set(frame.getParent() != null);
        };
        Stream.of(mode, visible).forEach(property -> property.addListener((observed, before, after) -> update.run()));
        update.run();
        return host;
    }

    /** Says how to put a view on show when the user is sent somewhere while none is. */
    public void setBringForward(Runnable action) {
        bringForward = action;
    }

    public void bringForward() {
        if (!onShow.get()) {
            bringForward.run();
        }
    }

    /** Brings a sphere into full view, in both views. */
    public void flyTo(Vec3 centre, double radius) {
        if (centre.isFinite()) {
            bringForward();
            surfaces.forEach(view -> view.flyTo(centre, radius));
        }
    }

    /** Selects things, switches their layer on if they are few, and flies to them. */
    public void goTo(Collection<ThingId> ids) {
        int every = ids.size() / Editing.MANY + 1;
        List<ThingId> all = List.copyOf(ids);
        List<Thing> things = editing.things()
                .find(IntStream.range(0, all.size())
                        .filter(i -> i % every == 0)
                        .mapToObj(all::get)
                        .toList());
        editing.selection().set(every > 1 ? ids : things.stream().map(Thing::id).toList());
        things.stream().limit(MAX_TANGENTS).forEach(settings::reveal);
        Box box = things.stream()
                .filter(thing -> thing.pose().isFinite())
                .map(thing -> thing.kind().has(ThingKind.Trait.SIZED_IN_METRES)
                        ? Outlines.area(thing)
                        : scenery.figures()
                                .find(thing.id())
                                .map(Figure::box)
                                .orElseGet(() -> Box.around(thing.position(), Vec3.ZERO)))
                .reduce(Box.NONE, Box::union);
        if (!box.isEmpty()) {
            flyTo(box.centre(), box.radius());
        }
    }

    /** Shows the whole level again. */
    public void overview() {
        bringForward();
        surfaces.forEach(ViewPane::reset);
        repaint();
    }

    /** Draws in both views from now on. Call {@link #repaint} when it has something new to draw. */
    public void addPainter(Painter painter) {
        painters.add(painter);
    }

    public void repaint() {
        surfaces.forEach(ViewPane::repaint);
    }

    public SeeThroughLevel addGhost(Things things) {
        return new SeeThroughLevel(things, background, surfaces);
    }

    /** The first tool added is the one in use at the start, and the one that Escape goes back to. */
    public void addTool(Tool added) {
        tools.add(added);
        frame.addButton(added);
        if (tools.size() == 1) {
            tool.set(added);
        }
    }

    /** The tool in use. One that was never added, and so has no button, can be set too. */
    public ObjectProperty<Tool> tool() {
        return tool;
    }

    /** Takes keys that are pressed in a view and that no tool uses; it says whether it used one. */
    public void addKeys(Predicate<KeyEvent> handler) {
        keys.add(handler);
    }

    private boolean typed(KeyEvent key) {
        Optional<Tool> picked = key.getCode() == KeyCode.ESCAPE && tool.get() != tools.get(0)
                ? Optional.of(tools.get(0))
                : tools.stream()
                        .filter(candidate -> !key.isShortcutDown()
                                && !key.isAltDown()
                                && candidate.key().filter(key.getCode()::equals).isPresent())
                        .findFirst();
        picked.ifPresent(tool::set);
        return picked.isPresent() || keys.stream().anyMatch(handler -> handler.test(key));
    }
}
