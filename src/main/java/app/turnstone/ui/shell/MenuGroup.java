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
    ARRANGE(Menu.EDIT, "Arrange"),
    FIND(Menu.EDIT, "Find"),
    WINDOW(Menu.VIEW, "Window"),
    CAMERA(Menu.VIEW, "Camera"),
    CONCEALING(Menu.VIEW, "Hide, lock and slice"),
    LAYERS(Menu.VIEW, "Layers"),
    SIDES(Menu.VIEW, "Sides"),
    TERRAIN(Menu.MAP, "Terrain"),
    ROADS(Menu.MAP, "Roads"),
    WHOLE_MAP(Menu.MAP, "Whole map"),
    OVERLAYS(Menu.MAP, "Overlays"),
    SETTINGS(Menu.MAP, "Settings"),
    PLACING_TOOLS(Menu.TOOLS, "Placing tools"),
    TERRAIN_TOOLS(Menu.TOOLS, "Terrain tools"),
    ARENA(Menu.TOOLS, "Arena"),
    SAFETY(Menu.TOOLS, "Safety"),
    TEAM(Menu.TOOLS, "Team"),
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

    MenuGroup(Menu menu, String label) {
        this.menu = menu;
        this.label = label;
    }

    public Menu menu() {
        return menu;
    }

    public String label() {
        return label;
    }
}
