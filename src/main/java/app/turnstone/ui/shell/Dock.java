package app.turnstone.ui.shell;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every tab, page and panel of the window, in the order in which they stand. The title is only shown. */
public enum Dock {
    WELCOME(Docks.Area.START, "Welcome"),
    WORLD(Docks.Area.MAIN, "World"),
    SETTINGS(Docks.Area.MAIN, "Settings"),
    CONFIG(SETTINGS, "Config.json"),
    HUD(SETTINGS, "HUD"),
    DIFFICULTY(SETTINGS, "Difficulty"),
    LOADOUTS(SETTINGS, "Loadouts"),
    MAP_INFO(SETTINGS, "Map info"),
    LEVEL_ASSET(SETTINGS, "Level asset"),
    LOOT(Docks.Area.MAIN, "Loot"),
    ITEMS(LOOT, "Items"),
    PLACES(LOOT, "Places"),
    TABLES(LOOT, "Tables"),
    STORY(Docks.Area.MAIN, "Story"),
    TEST(Docks.Area.MAIN, "Test"),
    REACH(TEST, "Reach"),
    FRAME_COST(TEST, "Frame cost"),
    PLAY_TEST(TEST, "Play-test"),
    ARENA(TEST, "Arena"),
    MAPS(Docks.Area.LEFT, "Maps"),
    OUTLINER(Docks.Area.LEFT, "Outliner"),
    PALETTE(Docks.Area.LEFT, "Palette"),
    INSPECTOR(Docks.Area.RIGHT, "Inspector"),
    TOOL(Docks.Area.RIGHT, "Tool"),
    LIGHTING(Docks.Area.RIGHT, "Lighting"),
    ASSET(Docks.Area.RIGHT, "Asset"),
    OVERLAYS(Docks.Area.RIGHT, "Overlays"),
    PROBLEMS(Docks.Area.BOTTOM, "Problems"),
    HISTORY(Docks.Area.BOTTOM, "History"),
    SNAPSHOTS(Docks.Area.BOTTOM, "Snapshots"),
    DIFFERENCES(Docks.Area.BOTTOM, "Differences"),
    TEAM(Docks.Area.BOTTOM, "Team"),
    CONFLICTS(Docks.Area.BOTTOM, "Conflicts"),
    SAVE(Docks.Area.BOTTOM, "Save"),
    HASH(Docks.Area.BOTTOM, "Hash");

    private final Docks.Area area;
    private final @Nullable Dock parent;
    private final String title;

    Dock(Docks.Area area, String title) {
        this.area = area;
        this.parent = null;
        this.title = title;
    }

    Dock(Dock parent, String title) {
        this.area = parent.area;
        this.parent = parent;
        this.title = title;
    }

    public Docks.Area area() {
        return area;
    }

    public String title() {
        return title;
    }

    /** The main tab that it is a page of. */
    public Optional<Dock> parent() {
        return Optional.ofNullable(parent);
    }

    /** Whether its tab stands in the window only from {@link Docks#show} to {@link Docks#hide}. */
    boolean isOccasional() {
        return this == ASSET || this == OVERLAYS || this == CONFLICTS || isClosable();
    }

    boolean isClosable() {
        return this == SAVE || this == HASH;
    }
}
