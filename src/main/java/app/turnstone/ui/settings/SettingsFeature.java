package app.turnstone.ui.settings;

import app.turnstone.config.Field;
import app.turnstone.config.GameplayKey;
import app.turnstone.config.MapVersion;
import app.turnstone.ui.assets.CataloguePanel;
import app.turnstone.ui.controls.Widgets;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.form.PanelContext;
import app.turnstone.ui.form.PanelSlot;
import app.turnstone.ui.loadouts.LoadoutsPanel;
import app.turnstone.ui.mapinfo.MapInfoPanel;
import app.turnstone.ui.settings.difficulty.DifficultyPanel;
import app.turnstone.ui.settings.fields.SettingsPanel;
import app.turnstone.ui.settings.fields.SourcePanel;
import app.turnstone.ui.settings.hud.HudPanel;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.Actions.Found;
import app.turnstone.ui.shell.Shell;
import app.turnstone.workspace.OpenMap;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Adds the designer's tabs, and every setting to the Ctrl+K search. */
public final class SettingsFeature {
    private static final String SETTINGS = "Settings";

    private final Shell shell;
    private final PanelContext desk;
    private final List<PanelSlot<?>> slots = new ArrayList<>();
    private final TabPane pages = Widgets.styled(new TabPane(), Styles.DENSE, "pages");
    private final PanelSlot<SettingsPanel> fields;
    private final PanelSlot<DifficultyPanel> difficulty;
    private int opening;

    private SettingsFeature(Shell shell) {
        this.shell = shell;
        desk = new PanelContext(shell, () -> showPage(2));
        pages.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        Tab settings = shell.docks().addWide(30, SETTINGS, MaterialDesignT.TUNE, pages);
        fields = page(settings, "Fields", () -> new SettingsPanel(desk));
        page(settings, "Name and pictures", () -> new MapInfoPanel(desk));
        page(settings, "Source", () -> new SourcePanel(desk));
        tab(35, "HUD", MaterialDesignM.MONITOR_DASHBOARD, () -> new HudPanel(desk));
        difficulty = tab(40, PanelContext.DIFFICULTY, MaterialDesignS.SPEEDOMETER, () -> new DifficultyPanel(desk));
        tab(50, PanelContext.LOADOUTS, MaterialDesignB.BAG_PERSONAL_OUTLINE, () -> new LoadoutsPanel(desk));
        tab(90, "Assets", MaterialDesignP.PACKAGE_VARIANT_CLOSED, () -> new CataloguePanel(desk));
    }

    public static void install(Shell shell) {
        SettingsFeature feature = new SettingsFeature(shell);
        shell.levelProperty().addListener((property, before, now) -> feature.refresh());
        shell.game().catalogueProperty().addListener((property, before, now) -> feature.refresh());
        shell.game().loadingProperty().addListener((property, before, now) -> feature.refresh());
        shell.onSwitch(feature::switched);
        shell.actions().addSearcher((level, matches) -> feature.search(matches));
        feature.addActions();
    }

    private void addActions() {
        Map<String, Runnable> actions = new LinkedHashMap<>();
        actions.put("Edit name, description, tips and pictures", () -> showPage(1));
        actions.put("Edit Config.json as text", desk::showSource);
        actions.put(
                "Bump the version",
                () -> desk.configure(
                        "Bump the version",
                        config -> config.set(
                                "Version", MapVersion.bump(config.values().version()))));
        actions.forEach((label, run) -> shell.actions()
                .add(Action.of(Action.Menu.MAP, "Settings", label, run).when(shell.hasMap())));
        shell.actions()
                .add(Action.of(
                                Action.Menu.EDIT,
                                "Find",
                                "Search the list on show",
                                () -> Widgets.focusSearch(shell.stage().getScene()))
                        .keys("Shortcut+F"));
    }

    private Stream<Found> search(Predicate<String> matches) {
        return Stream.concat(
                Field.all().stream()
                        .filter(field -> matches.test(field.label() + " " + field.name()))
                        .map(field -> new Found(field.label(), "Setting " + field.name(), () -> {
                            showPage(0);
                            fields.panel().reveal(field);
                        })),
                GameplayKey.all().stream()
                        .filter(key -> matches.test(key.label() + " " + key.name()))
                        .map(key -> new Found(key.group() + ": " + key.label(), "Gameplay setting", () -> {
                            desk.show(PanelContext.DIFFICULTY);
                            difficulty.panel().reveal(key);
                        })));
    }

    private void refresh() {
        // The level of a newly opened map arrives before word of the switch; the old panels must not see it.
        if (opening == shell.map().map(OpenMap::opening).orElse(0)) {
            slots.forEach(PanelSlot::refresh);
        }
    }

    private void switched() {
        opening = shell.map().map(OpenMap::opening).orElse(0);
        slots.forEach(PanelSlot::clear);
        if (desk.document().rejection().isPresent()) {
            desk.showSource();
        }
        refresh();
    }

    private void showPage(int index) {
        pages.getSelectionModel().select(index);
        desk.show(SETTINGS);
    }

    private <P extends Panel> PanelSlot<P> page(Tab parent, String title, Supplier<P> factory) {
        PanelSlot<P> slot = new PanelSlot<>(factory);
        Tab page = new Tab(title, slot.node());
        pages.getTabs().add(page);
        slot.within(shell, parent, page);
        slots.add(slot);
        return slot;
    }

    private <P extends Panel> PanelSlot<P> tab(int order, String title, Ikon icon, Supplier<P> factory) {
        PanelSlot<P> slot = new PanelSlot<>(factory);
        slot.within(shell, shell.docks().addWide(order, title, icon, slot.node()));
        slots.add(slot);
        return slot;
    }
}
