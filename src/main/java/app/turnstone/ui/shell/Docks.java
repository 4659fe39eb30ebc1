package app.turnstone.ui.shell;

import app.turnstone.store.find.UserSettings;
import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** The window's four areas of tabs: the main one, and the panels left, right and below, which fold away. */
public final class Docks {
    public enum Area {
        MAIN,
        LEFT,
        RIGHT,
        BOTTOM
    }

    private static final String ORDER = "order";
    private static final String WIDE = "wide";

    private final Map<Area, TabPane> panes = new EnumMap<>(Area.class);
    private final Map<Area, BooleanProperty> open = new EnumMap<>(Area.class);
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
                .map(tab -> tab.getProperties().containsKey(WIDE))
                .orElse(false));
    }

    /**
     * Adds a tab, whose {@code selectedProperty} tells when to do its work. The title is also its id for {@link #show}.
     *
     * @param order its place in the area: 3D 10, Map 20, Settings 30, HUD 35, Difficulty 40, Loadouts 50, Spawns 60, Arena 70
     */
    public Tab add(Area area, int order, String title, Ikon icon, Node content) {
        Tab tab = new Tab(title);
        // JavaFX styles hidden tabs too, each time that their panel unfolds. So content joins when it is first shown.
        tab.selectedProperty().addListener((property, was, is) -> tab.setContent(content));
        tab.setUserData(title);
        tab.setId("tab-" + title.toLowerCase(Locale.ROOT).replace(' ', '-'));
        // The side panels are too narrow for icons beside three names.
        tab.setGraphic(area == Area.LEFT || area == Area.RIGHT ? null : new FontIcon(icon));
        tab.getProperties().put(ORDER, order);
        ObservableList<Tab> tabs = pane(area).getTabs();
        tabs.add(
                (int) tabs.stream()
                        .filter(other -> other.getProperties().get(ORDER) instanceof Integer place && place <= order)
                        .count(),
                tab);
        pane(area).getSelectionModel().selectFirst();
        return tab;
    }

    /** Adds a main tab that has no use for the side panels, which fold away while it shows. */
    public Tab addWide(int order, String title, Ikon icon, Node content) {
        Tab tab = add(Area.MAIN, order, title, icon, content);
        tab.getProperties().put(WIDE, true);
        pane(Area.MAIN).getSelectionModel().clearSelection();
        pane(Area.MAIN).getSelectionModel().selectFirst();
        return tab;
    }

    /** Brings a tab to the front, unfolding its panel. */
    public void show(String title) {
        panes.forEach((area, pane) -> pane.getTabs().stream()
                .filter(tab -> title.equals(tab.getUserData()))
                .findFirst()
                .ifPresent(tab -> {
                    openProperty(area).set(true);
                    pane.getSelectionModel().select(tab);
                }));
    }

    public TabPane pane(Area area) {
        return Objects.requireNonNull(panes.get(area));
    }

    public BooleanProperty openProperty(Area area) {
        return Objects.requireNonNull(open.get(area));
    }

    /** Whether the main tab on show was added with {@link #addWide}. */
    public ReadOnlyBooleanProperty wideProperty() {
        return wide;
    }
}
