package app.turnstone.ui.shell;

/** Names an action, in the order of the menus. The actions that pick one of several layers, sides or tools share an id. */
public enum ActionId {
    NEW_MAP(MenuGroup.OPEN),
    OPEN_FOLDER(MenuGroup.OPEN),
    OPEN_READ_ONLY(MenuGroup.OPEN),
    OPEN_SAMPLE(MenuGroup.OPEN),
    OPEN_SET(MenuGroup.OPEN),
    SAVE(MenuGroup.SAVE),
    SAVE_AS(MenuGroup.SAVE),
    EXPORT_MODELS(MenuGroup.SAVE),
    SHOW_FOLDER(MenuGroup.SAVE),
    CLOSE_MAP(MenuGroup.SAVE),
    LOCATE_GAME(MenuGroup.FOLDERS),
    ADD_MAP_FOLDER(MenuGroup.FOLDERS),
    REFRESH_MAPS(MenuGroup.FOLDERS),
    CLEAR_MODEL_CACHE(MenuGroup.FOLDERS),
    QUIT(MenuGroup.QUIT),
    UNDO(MenuGroup.HISTORY),
    REDO(MenuGroup.HISTORY),
    CUT(MenuGroup.CLIPBOARD),
    COPY(MenuGroup.CLIPBOARD),
    PASTE(MenuGroup.CLIPBOARD),
    PASTE_IN_PLACE(MenuGroup.CLIPBOARD),
    DUPLICATE(MenuGroup.CLIPBOARD),
    DELETE(MenuGroup.CLIPBOARD),
    SELECT_ALL(MenuGroup.SELECTION),
    DROP_TO_GROUND(MenuGroup.SELECTION),
    SAVE_PREFAB(MenuGroup.SELECTION),
    SEARCH_LIST(MenuGroup.FIND),
    SEARCH_EVERYTHING(MenuGroup.WINDOW),
    DARK_THEME(MenuGroup.WINDOW),
    LEFT_PANEL(MenuGroup.WINDOW),
    RIGHT_PANEL(MenuGroup.WINDOW),
    BOTTOM_PANEL(MenuGroup.WINDOW),
    FLY_TO_SELECTION(MenuGroup.CAMERA),
    SHOW_WHOLE_MAP(MenuGroup.CAMERA),
    SHOW_LAYER(MenuGroup.LAYERS),
    SHOW_MODELS(MenuGroup.SIDES),
    SHOW_TRIANGLES(MenuGroup.SIDES),
    VIEW_AS(MenuGroup.SIDES),
    TILES(MenuGroup.TERRAIN),
    IMPORT_HEIGHTMAP(MenuGroup.TERRAIN),
    IMPORT_MASK(MenuGroup.TERRAIN),
    EXPORT_HEIGHTMAP(MenuGroup.TERRAIN),
    CONVERT_TERRAIN(MenuGroup.TERRAIN),
    DRAW_PICTURE(MenuGroup.TERRAIN),
    VIEW_AS_PREVIEW(MenuGroup.TERRAIN),
    SHIFT_MAP(MenuGroup.WHOLE_MAP),
    RESIZE_MAP(MenuGroup.WHOLE_MAP),
    ADD_OVERLAYS(MenuGroup.OVERLAYS),
    UNLOAD_OVERLAYS(MenuGroup.OVERLAYS),
    SAVE_SET(MenuGroup.OVERLAYS),
    EDIT_MAP_INFO(MenuGroup.SETTINGS),
    EDIT_CONFIG_TEXT(MenuGroup.SETTINGS),
    BUMP_VERSION(MenuGroup.SETTINGS),
    USE_PLACING_TOOL(MenuGroup.PLACING_TOOLS),
    USE_TERRAIN_TOOL(MenuGroup.TERRAIN_TOOLS),
    EXPORT_ARENA_REPORT(MenuGroup.ARENA),
    SHOW_PROBLEMS(MenuGroup.SAFETY),
    TAKE_SNAPSHOT(MenuGroup.SAFETY),
    RESCUE(MenuGroup.SAFETY),
    COMPARE(MenuGroup.SAFETY),
    RELEASE(MenuGroup.SAFETY),
    EXPLAIN_KICK(MenuGroup.SAFETY),
    RECONCILE(MenuGroup.TEAM),
    RECONCILE_GIT(MenuGroup.TEAM),
    PREPARE_FOR_GIT(MenuGroup.TEAM),
    MANUAL(MenuGroup.HELP),
    KEYS(MenuGroup.HELP),
    THIRD_PARTY_NOTICES(MenuGroup.ABOUT),
    ABOUT(MenuGroup.ABOUT);

    private final MenuGroup group;

    ActionId(MenuGroup group) {
        this.group = group;
    }

    public MenuGroup group() {
        return group;
    }
}
