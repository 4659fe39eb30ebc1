package app.turnstone.ui.shell;

import app.turnstone.store.find.UserSettings;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.kordamp.ikonli.javafx.FontIcon;

/** The window's four areas of tabs: the main one, and the panels left, right and below, which fold away. */
public final class Docks {
    public enum Area {
        MAIN,
        LEFT,
        RIGHT,
        BOTTOM
    }

    private final Map<Dock, Tab> tabs = new EnumMap<>(Dock.class);

    private final Map<Area, TabPane> panes = new EnumMap<>(Area.class);
    private final Map<Area, BooleanProperty> open = new EnumMap<>(Area.class);
    private final List<Node> firstShown = new ArrayList<>();
    private final BooleanProperty wide = new SimpleBooleanProperty();

    Docks(UserSettings settings) {
        for (Area area : Area.values()) {
            TabPane pane = new TabPane();
            pane.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
            pane.getStyleClass().addAll(Styles.DENSE, "dock");
            panes.put(area, pane);
            String key = "panel." + area.name().toLowerCase(Locale.ROOT);
            BooleanProperty shown = new SimpleBooleanProperty(settings.get(key, Boolean.class, area != Area.BOTTOM));
            shown.addListener((property, was, is) -> settings.put(key, is));
            open.put(area, shown);
        }
        wide.bind(pane(Area.MAIN)
                .getSelectionModel()
                .selectedItemProperty()
                .map(tab -> ((Dock) tab.getUserData()).isWide())
                .orElse(false));
    }

    /** Adds a tab, whose {@code selectedProperty} tells when to do its work. */
    public Tab add(Dock dock, Node content) {
        Tab tab = new Tab(dock.title());
        // JavaFX styles hidden tabs too, each time that their panel unfolds. So content joins when it is first shown.
        tab.selectedProperty().addListener((property, was, is) -> tab.setContent(content));
        tab.setUserData(dock);
        tab.setId("tab-" + dock.name().toLowerCase(Locale.ROOT));
        dock.icon().ifPresent(icon -> tab.setGraphic(new FontIcon(icon)));
        tabs.put(dock, tab);
        TabPane pane = pane(dock.area());
        pane.getTabs()
                .add(
                        (int) tabs.keySet().stream()
                                .filter(other -> other.area() == dock.area() && other.compareTo(dock) < 0)
                                .count(),
                        tab);
        pane.getSelectionModel().selectFirst();
        return tab;
    }

    /** Names content that shows as soon as a map opens, so that the window can style it while it waits for one. */
    public void expect(Node content) {
        firstShown.add(content);
    }

    public List<Node> expected() {
        return List.copyOf(firstShown);
    }

    /** Takes away a tab that is needed only now and then. */
    public void remove(Dock dock) {
        pane(dock.area()).getTabs().remove(tabs.remove(dock));
    }

    /** Brings a tab to the front, unfolding its panel. */
    public void show(Dock dock) {
        openProperty(dock.area()).set(true);
        pane(dock.area()).getSelectionModel().select(tabs.get(dock));
    }

    public TabPane pane(Area area) {
        return Objects.requireNonNull(panes.get(area));
    }

    public BooleanProperty openProperty(Area area) {
        return Objects.requireNonNull(open.get(area));
    }

    /** Whether the main tab on show has no use for the side panels. */
    public ReadOnlyBooleanProperty wideProperty() {
        return wide;
    }
}
