package app.turnstone.ui.shell;

/** The actions that stand together in a menu, between separators. The label is only shown. */
public enum MenuGroup {
    OPEN(Menu.FILE, "Open"),
    SAVE(Menu.FILE, "Save"),
    FOLDERS(Menu.FILE, "Folders"),
    QUIT(Menu.FILE, "Quit"),
    HISTORY(Menu.EDIT, "History"),
    CLIPBOARD(Menu.EDIT, "Clipboard"),
    SELECTION(Menu.EDIT, "Selection"),
    ARRANGE(Menu.EDIT, "Arrange", true),
    FIND(Menu.EDIT, "Find"),
    WINDOW(Menu.VIEW, "Window"),
    CAMERA(Menu.VIEW, "Camera"),
    CONCEALING(Menu.VIEW, "Hide, lock and slice", true),
    LAYERS(Menu.VIEW, "Layers", true),
    SIDES(Menu.VIEW, "Sides"),
    FINISHING(Menu.MAP, "Finishing"),
    TERRAIN(Menu.MAP, "Terrain", true),
    ROADS(Menu.MAP, "Roads", true),
    BUILDINGS(Menu.MAP, "Buildings", true),
    WHOLE_MAP(Menu.MAP, "Whole map"),
    OVERLAYS(Menu.MAP, "Overlays"),
    LOOT(Menu.MAP, "Loot", true),
    SETTINGS(Menu.MAP, "Settings"),
    TOOLS(Menu.TOOLS, "Use a tool", true),
    GROUND(Menu.TOOLS, "Ground"),
    ARENA(Menu.TOOLS, "Arena"),
    SAFETY(Menu.TOOLS, "Safety"),
    SHIPPING(Menu.TOOLS, "Shipping"),
    TEAM(Menu.TOOLS, "Team", true),
    HELP(Menu.HELP, "Help"),
    ABOUT(Menu.HELP, "About");

    public enum Menu {
        FILE,
        EDIT,
        VIEW,
        MAP,
        TOOLS,
        HELP
    }

    private final Menu menu;
    private final String label;

    private final boolean submenu;

    MenuGroup(Menu menu, String label) {
        this(menu, label, false);
    }

    MenuGroup(Menu menu, String label, boolean submenu) {
        this.submenu = submenu;
        this.menu = menu;
        this.label = label;
    }

    public Menu menu() {
        return menu;
    }

    public String label() {
        return label;
    }

    /** Whether it stands under its label, as a long run would push the menu off a small screen. */
    public boolean isSubmenu() {
        return submenu;
    }
}
