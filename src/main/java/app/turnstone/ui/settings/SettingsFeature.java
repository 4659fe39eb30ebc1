package app.turnstone.ui.settings;

import app.turnstone.config.Field;
import app.turnstone.config.GameplayKey;
import app.turnstone.config.MapVersion;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.form.HostChoice;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.form.PanelSlot;
import app.turnstone.ui.mapinfo.MapInfoPanel;
import app.turnstone.ui.settings.asset.LevelAssetPanel;
import app.turnstone.ui.settings.difficulty.DifficultyPanel;
import app.turnstone.ui.settings.fields.FieldHomes;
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
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Adds the pages of the Settings tab, and every setting to the Ctrl+K search. */
public final class SettingsFeature {
    private final Docks docks;
    private final PanelSlot<ConfigPage> config;
    private final PanelSlot<DifficultyPanel> difficulty;

    public SettingsFeature(Shell shell, Views views, HostChoice hosts) {
        docks = shell.docks();
        config = slot(
                shell,
                Dock.CONFIG,
                () -> new ConfigPage(
                        () -> new SettingsPanel(
                                shell.currentMap(),
                                shell.edits(),
                                shell.game(),
                                shell.pickers(),
                                docks,
                                shell.actions(),
                                new RoadPicker(views, docks)),
                        () -> new SourcePanel(shell.currentMap(), shell.edits(), shell.tasks()),
                        shell.currentMap().document().rejection().isPresent()));
        slot(shell, Dock.HUD, () -> new HudPanel(shell.currentMap(), shell.edits(), shell.actions()));
        difficulty = slot(
                        shell,
                        Dock.DIFFICULTY,
                        () -> new DifficultyPanel(shell.currentMap(), shell.edits(), shell.actions(), hosts))
                .following(hosts.property());
        slot(
                shell,
                Dock.MAP_INFO,
                () -> new MapInfoPanel(shell.currentMap(), shell.edits(), shell.tasks(), shell.pickers()));
        slot(
                shell,
                Dock.LEVEL_ASSET,
                () -> new LevelAssetPanel(shell.currentMap(), shell.edits(), shell.game(), shell.pickers()));
        shell.currentMap().onSwitch(() -> {
            if (shell.currentMap().document().rejection().isPresent()) {
                showText();
            }
        });

        Actions actions = shell.actions();
        actions.addSearcher((level, matches) -> search(matches));
        actions.add(Action.of(
                        ActionId.EDIT_MAP_INFO,
                        "Edit name, description, tips and pictures",
                        () -> docks.show(Dock.MAP_INFO))
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(
                        ActionId.EDIT_LEVEL_ASSET,
                        "Edit the level asset: tags, crafting, skills, weather, music, airdrop",
                        () -> docks.show(Dock.LEVEL_ASSET))
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(ActionId.EDIT_CONFIG_TEXT, "Edit Config.json as text", this::showText)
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

        Field.find(key)
                .ifPresentOrElse(
                        this::show,
                        () -> GameplayKey.all().stream()
                                .filter(setting -> setting.name().equals(key))
                                .findFirst()
                                .ifPresentOrElse(this::show, this::showText));
    }

    private void show(Field field) {
        FieldHomes.of(field).ifPresentOrElse(docks::show, () -> config.show().reveal(field));
    }

    private void showText() {
        config.show().showText();
    }

    /** Lists the gameplay settings that have these words. */
    public void searchDifficulty(String words) {
        difficulty.show().search(words);
    }

    private void show(GameplayKey key) {
        difficulty.show().reveal(key);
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

    private static <P extends Panel> PanelSlot<P> slot(Shell shell, Dock dock, Supplier<P> factory) {
        return new PanelSlot<>(shell.currentMap(), shell.game(), shell.docks(), dock, factory);
    }
}
