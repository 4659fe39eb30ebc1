package app.turnstone.ui.things.palette;

import app.turnstone.assets.Asset;
import app.turnstone.base.Lazy;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.things.tools.EyedropperTool;
import app.turnstone.ui.things.tools.PlacingTools;
import app.turnstone.ui.viewport.ToolGroup;
import app.turnstone.ui.viewport.Views;
import java.util.function.Consumer;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;

/** Adds the Palette with the details of its assets, the eyedropper and prefabs. */
public final class PaletteFeature {
    private PaletteFeature() {}

    public static void install(Shell shell, Views views, PlacingTools tools) {
        Docks docks = shell.docks();
        Lazy<AssetPreview> preview = new Lazy<>(() -> new AssetPreview(shell.tasks(), shell.pickers(), views));
        Consumer<Asset> details = asset -> {
            docks.show(Dock.ASSET);
            preview.get().show(asset);
        };
        Lazy<Palette> palette = new Lazy<>(() -> new Palette(
                shell.tasks(), shell.dialogs(), docks, details, shell.userData(), shell.userSettings(), views, tools));
        shell.pickers().addAssetOpener(asset -> {
            details.accept(asset);
            return true;
        });
        docks.add(Dock.PALETTE, () -> palette.get().node());
        docks.add(Dock.ASSET, () -> preview.get().node());
        shell.currentMap().beforeSwitch(() -> docks.hide(Dock.ASSET));
        views.tools().current().addListener((property, before, after) -> {
            if (tools.usesPalette(after)) {
                docks.show(Dock.PALETTE);
            }
        });
        views.tools()
                .add(
                        ToolGroup.BUILDINGS,
                        new EyedropperTool(views, sample -> palette.get().takeUp(sample)));
        shell.actions()
                .add(Action.of(
                                ActionId.SAVE_PREFAB,
                                "Save selection as prefab…",
                                () -> palette.get().savePrefab())
                        .icon(MaterialDesignG.GROUP)
                        .when(views.editing().selection().property().map(ids -> !ids.isEmpty())));
        views.tools().addCommand(ToolGroup.BUILDINGS, "Save as prefab…", ActionId.SAVE_PREFAB);
    }
}
