package app.turnstone.ui.settings;

import app.turnstone.config.Field;
import app.turnstone.config.GameplayKey;
import app.turnstone.config.Loadout;
import app.turnstone.config.MapVersion;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.form.HostChoice;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.form.PanelSlot;
import app.turnstone.ui.mapinfo.MapInfoPanel;
import app.turnstone.ui.settings.asset.LevelAssetPanel;
import app.turnstone.ui.settings.difficulty.DifficultyPanel;
import app.turnstone.ui.settings.fields.RoadPicker;
import app.turnstone.ui.settings.fields.SettingsPanel;
import app.turnstone.ui.settings.fields.SourcePanel;
import app.turnstone.ui.settings.hud.HudPanel;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Views;
import atlantafx.base.theme.Styles;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** Adds the tabs that edit Config.json, and every setting to the Ctrl+K search. */
public final class SettingsFeature {
    private final Docks docks;
    private final PanelSlot<SettingsPanel> fields;
    private final PanelSlot<SourcePanel> source;
    private final PanelSlot<DifficultyPanel> difficulty;

    public SettingsFeature(Shell shell, Views views, HostChoice hosts) {
        docks = shell.docks();
        TabPane pages = Controls.styled(new TabPane(), Styles.DENSE, "pages");
        pages.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        Tab settings = docks.add(Dock.SETTINGS, pages);
        fields = slot(
                        shell,
                        () -> new SettingsPanel(
                                shell.currentMap(),
                                shell.edits(),
                                shell.game(),
                                shell.pickers(),
                                shell.docks(),
                                shell.actions(),
                                new RoadPicker(views, docks)))
                .page(settings, pages, "Fields");
        PanelSlot<MapInfoPanel> info = slot(
                        shell,
                        () -> new MapInfoPanel(shell.currentMap(), shell.edits(), shell.tasks(), shell.pickers()))
                .page(settings, pages, "Name and pictures");
        PanelSlot<LevelAssetPanel> asset = slot(
                        shell,
                        () -> new LevelAssetPanel(shell.currentMap(), shell.edits(), shell.game(), shell.pickers()))
                .page(settings, pages, "Level asset");
        source = slot(shell, () -> new SourcePanel(shell.currentMap(), shell.edits(), shell.tasks()))
                .page(settings, pages, "Source");
        slot(shell, () -> new HudPanel(shell.currentMap(), shell.edits(), shell.actions()))
                .dock(docks, Dock.HUD);
        difficulty = slot(shell, () -> new DifficultyPanel(shell.currentMap(), shell.edits(), shell.actions(), hosts))
                .dock(docks, Dock.DIFFICULTY)
                .following(hosts.property());
        shell.currentMap().onSwitch(() -> {
            if (shell.currentMap().document().rejection().isPresent()) {
                source.select();
            }
        });

        Actions actions = shell.actions();
        actions.addSearcher((level, matches) -> search(matches));
        actions.add(Action.of(ActionId.EDIT_MAP_INFO, "Edit name, description, tips and pictures", info::select)
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(
                        ActionId.EDIT_LEVEL_ASSET,
                        "Edit the level asset: tags, crafting, skills, weather, music, airdrop",
                        asset::select)
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(ActionId.EDIT_CONFIG_TEXT, "Edit Config.json as text", source::select)
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(
                        ActionId.BUMP_VERSION,
                        "Bump the version",
                        () -> shell.edits()
                                .configure(
                                        "Bump the version",
                                        config -> config.set(
                                                "Version",
                                                MapVersion.bump(config.values().version()))))
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(
                        ActionId.SEARCH_LIST,
                        "Search the list on show",
                        () -> SearchFields.focusSearch(shell.stage().getScene()))
                .keys("Shortcut+F"));
    }

    /** Takes the user to a field or a gameplay setting, or to the text where the game knows no such key. */
    public void show(String key) {
        if (key.equals(Loadout.ARENA) || key.equals(Loadout.SPAWN)) {
            docks.show(Dock.LOADOUTS);
            return;
        }
        Field.find(key)
                .ifPresentOrElse(
                        this::show,
                        () -> GameplayKey.all().stream()
                                .filter(setting -> setting.name().equals(key))
                                .findFirst()
                                .ifPresentOrElse(this::show, source::select));
    }

    private void show(Field field) {
        fields.select();
        fields.panel().reveal(field);
    }

    private void show(GameplayKey key) {
        difficulty.select();
        difficulty.panel().reveal(key);
    }

    private Stream<Actions.Found> search(Predicate<String> matches) {
        return Stream.concat(
                Field.all().stream()
                        .filter(field -> matches.test(field.label() + " " + field.name()))
                        .map(field -> new Actions.Found(field.label(), "Setting " + field.name(), () -> show(field))),
                GameplayKey.all().stream()
                        .filter(key -> matches.test(key.searchText()))
                        .map(key -> new Actions.Found(
                                key.group() + ": " + key.label(), "Gameplay setting", () -> show(key))));
    }

    private static <P extends Panel> PanelSlot<P> slot(Shell shell, Supplier<P> factory) {
        return new PanelSlot<>(shell.currentMap(), shell.game(), factory);
    }
}
