package app.turnstone.ui.shell;

import app.turnstone.store.find.UserSettings;
import app.turnstone.ui.controls.Controls;
import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** The window's areas of tabs. What a tab holds is built when it first comes into view, and never before. */
public final class Docks {
    /** {@code START} takes the place of {@code MAIN} while no map is open. The other three fold away. */
    public enum Area {
        START,
        MAIN,
        LEFT,
        RIGHT,
        BOTTOM
    }

    private final CurrentMap currentMap;
    private final Map<Dock, Tab> tabs = new EnumMap<>(Dock.class);
    private final Map<Dock, Supplier<? extends Node>> unbuilt = new EnumMap<>(Dock.class);
    private final Map<Dock, TabPane> pages = new EnumMap<>(Dock.class);
    private final Map<Dock, ReadOnlyBooleanWrapper> onShow = new EnumMap<>(Dock.class);
    private final Map<Area, TabPane> panes = new EnumMap<>(Area.class);
    private final Map<Area, BooleanProperty> open = new EnumMap<>(Area.class);
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private ObservableValue<Boolean> leftHeld = new SimpleBooleanProperty();
    private ObservableValue<Boolean> joining = new SimpleBooleanProperty();
    private boolean started;
    private boolean changing;

    Docks(UserSettings settings, CurrentMap currentMap) {
        this.currentMap = currentMap;
        Stream.of(Dock.values()).forEach(dock -> onShow.put(dock, new ReadOnlyBooleanWrapper()));
        for (Area area : Area.values()) {
            panes.put(area, newPane(area == Area.START || area == Area.MAIN ? "headless" : "dock"));
            String key = "panel." + area.name().toLowerCase(Locale.ROOT);
            BooleanProperty shown = new SimpleBooleanProperty(settings.get(key, Boolean.class, area != Area.BOTTOM));
            shown.addListener((property, was, is) -> {
                settings.put(key, is);
                update();
            });
            open.put(area, shown);
        }
        currentMap.onSwitch(() -> change(() -> {
            started = true;
            select(currentMap.hasMap().get() ? Dock.OUTLINER : Dock.MAPS);
        }));
    }

    /** A page brings its main tab along, so there is never an empty one. */
    public void add(Dock dock, Supplier<? extends Node> content) {
        dock.parent().filter(parent -> !tabs.containsKey(parent)).ifPresent(parent -> {
            TabPane pane = newPane("pages");
            pages.put(parent, pane);
            add(parent, () -> pane);
        });
        Tab tab = new Tab(dock.title());
        tab.setUserData(dock);
        tab.setId("tab-" + dock.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        tab.setClosable(dock.isClosable());
        if ((dock.area() == Area.LEFT || dock.area() == Area.BOTTOM) && dock != Dock.MAPS && dock != Dock.TEAM) {
            tab.disableProperty().bind(currentMap.hasMap().not());
        }
        tabs.put(dock, tab);
        unbuilt.put(dock, content);
        if (!dock.isOccasional()) {
            insert(dock);
            paneOf(dock).getSelectionModel().selectFirst();
        }
    }

    /** Lets what is in view be built. Opening a map does so too, so a launch with a map never builds the welcome page. */
    public void start() {
        change(() -> started = true);
    }

    /** The long lists on the left, if still unbuilt, wait while this is true, so that a map's first picture comes before them. */
    public void holdLeftPanels(ObservableValue<Boolean> held) {
        leftHeld = held;
        held.addListener((property, was, is) -> update());
    }

    /** While this is true, the Team panel can show before a map is open. */
    public void expectMap(ObservableValue<Boolean> coming) {
        joining = coming;
        coming.addListener((property, was, is) -> update());
    }

    /** Whether the user can see it, which is the time to do its work. It turns true once its content is built. */
    public ReadOnlyBooleanProperty onShow(Dock dock) {
        return Objects.requireNonNull(onShow.get(dock)).getReadOnlyProperty();
    }

    /** Brings a tab to the front, unfolding its panel. The side panels belong to the World tab. */
    public void show(Dock dock) {
        change(() -> {
            insert(dock);
            select(dock);
            dock.parent().ifPresent(this::select);
            if (dock.area() == Area.LEFT || dock.area() == Area.RIGHT) {
                select(Dock.WORLD);
            }
            openProperty(dock.area()).set(true);
        });
    }

    /** Takes away a tab that is needed only now and then. */
    public void hide(Dock dock) {
        change(() -> paneOf(dock).getTabs().remove(tab(dock)));
    }

    /** Puts a page before its neighbours, or else back in its usual place, and makes the first page the one in front. */
    public void setFirst(Dock dock, boolean first) {
        change(() -> {
            TabPane pane = paneOf(dock);
            // Sorting the tabs would leave two of them marked as chosen.
            pane.getTabs().remove(tab(dock));
            if (first) {
                pane.getTabs().add(0, tab(dock));
            } else {
                insert(dock);
            }
            pane.getSelectionModel().selectFirst();
        });
    }

    public void setTitle(Dock dock, String title) {
        tab(dock).setText(title);
    }

    /** A page's may follow the map. A panel's is given without the count that its tab may show. */
    public String title(Dock dock) {
        return dock.parent().isPresent() ? tab(dock).getText() : dock.title();
    }

    /** Those that the user can go to. */
    public List<Dock> all() {
        return tabs.keySet().stream()
                .filter(dock -> dock.area() != Area.START
                        && (!dock.isOccasional()
                                || dock.isClosable()
                                || tab(dock).getTabPane() != null))
                .toList();
    }

    public TabPane pane(Area area) {
        return Objects.requireNonNull(panes.get(area));
    }

    public BooleanProperty openProperty(Area area) {
        return Objects.requireNonNull(open.get(area));
    }

    /** Whether an area has a place in the window just now. */
    public boolean isShown(Area area) {
        boolean map = currentMap.hasMap().get();
        boolean inWorld = map && isInFront(Dock.WORLD);
        return started
                && switch (area) {
                    case START -> !map;
                    case MAIN -> map;
                    case LEFT -> openProperty(area).get() && (inWorld || !map);
                    case RIGHT -> openProperty(area).get() && inWorld;
                    case BOTTOM -> openProperty(area).get() && (map || (joining.getValue() && isInFront(Dock.TEAM)));
                };
    }

    /** Runs whenever {@link #isShown} may have other answers. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    private TabPane newPane(String style) {
        TabPane pane = Controls.styled(new TabPane(), Styles.DENSE, style);
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        pane.getSelectionModel().selectedItemProperty().addListener((property, before, now) -> update());
        return pane;
    }

    private Tab tab(Dock dock) {
        return Objects.requireNonNull(tabs.get(dock), dock::name);
    }

    private TabPane paneOf(Dock dock) {
        return dock.parent().map(pages::get).orElseGet(() -> pane(dock.area()));
    }

    private void insert(Dock dock) {
        List<Tab> row = paneOf(dock).getTabs();
        if (!row.contains(tab(dock))) {
            row.add(
                    (int) row.stream()
                            .filter(other -> ((Dock) other.getUserData()).compareTo(dock) < 0)
                            .count(),
                    tab(dock));
        }
    }

    /** Brings a tab to the front among its neighbours only. */
    public void select(Dock dock) {
        paneOf(dock).getSelectionModel().select(tab(dock));
    }

    private boolean isInFront(Dock dock) {
        return paneOf(dock).getSelectionModel().getSelectedItem() == tab(dock);
    }

    private boolean isInView(Dock dock) {
        return isShown(dock.area())
                && isInFront(dock)
                && dock.parent().map(this::isInView).orElse(true);
    }

    /** The tabs that are in front only on the way are not built. */
    private void change(Runnable steps) {
        changing = true;
        steps.run();
        changing = false;
        update();
    }

    private void update() {
        if (changing || !started) {
            return;
        }
        listeners.forEach(Runnable::run);
        // Those that go first, since the next page may want what they have borrowed.
        tabs.keySet().stream().filter(dock -> !isInView(dock)).forEach(dock -> setOnShow(dock, false));
        tabs.keySet().stream().filter(dock -> isInView(dock) && !isHeld(dock)).forEach(dock -> {
            Optional.ofNullable(unbuilt.remove(dock))
                    .ifPresent(content -> tab(dock).setContent(content.get()));
            setOnShow(dock, isInView(dock));
        });
    }

    private boolean isHeld(Dock dock) {
        return leftHeld.getValue() && unbuilt.containsKey(dock) && dock.area() == Area.LEFT;
    }

    private void setOnShow(Dock dock, boolean shown) {
        Objects.requireNonNull(onShow.get(dock)).set(shown);
    }
}
