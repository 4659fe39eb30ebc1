package app.turnstone.ui.terrain;

import app.turnstone.base.Words;
import app.turnstone.edit.terrain.GroundEffects;
import app.turnstone.edit.terrain.LegacyConversion;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.Action.Menu;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** Adds the terrain tools to the views, and their commands to the menus. */
public final class TerrainFeature {
    private TerrainFeature() {}

    public static void install(Shell shell, Views views) {
        GroundTool.Shared shared = new GroundTool.Shared(shell, views);
        TileTool tiles = new TileTool(shell, views);
        List<Tool> tools =
                List.of(GroundTool.sculpt(shared), GroundTool.paint(shared), GroundTool.holes(shared), tiles);
        Actions actions = shell.actions();
        for (Tool tool : tools) {
            views.addTool(tool);
            Runnable use = () -> {
                views.bringForward();
                views.tool().set(tool);
            };
            actions.add((tool == tiles
                            ? Action.of(Menu.MAP, "Terrain", "Tiles and materials", use)
                            : Action.of(Menu.TOOLS, "Terrain tools", tool.name() + " tool", use))
                    .icon(tool.icon())
                    .when(shell.hasMap()));
            tool.key().ifPresent(key -> actions.addKeyHint("Terrain", key.getName(), tool.name() + " tool"));
        }
        actions.addKeyHint("Terrain", "1 to 5", "Raise, flatten, smooth, noise, ramp");
        actions.addKeyHint("Terrain", "Shift", "Lower, erase paint, fill holes");
        actions.add(Action.of(Menu.MAP, "Terrain", "Import a heightmap…", () -> new ImportDialog(shell).heightmap())
                .icon(MaterialDesignI.IMPORT)
                .when(shell.hasMap()));
        actions.add(Action.of(Menu.MAP, "Terrain", "Import a material mask…", () -> new ImportDialog(shell).mask())
                .when(shell.hasMap()));
        actions.add(Action.of(Menu.MAP, "Terrain", "Export the heightmap…", () -> new ExportDialog(shell).show())
                .icon(MaterialDesignE.EXPORT)
                .when(shell.hasMap()));
        actions.add(Action.of(Menu.MAP, "Terrain", "Convert legacy terrain", () -> convert(shell))
                .when(shell.levelProperty().map(Level::hasLegacyGround).orElse(false)));
        actions.add(Action.of(
                        Menu.MAP,
                        "Terrain",
                        "Draw the satellite, chart or preview…",
                        () -> new PictureDialog(shell).show())
                .icon(MaterialDesignI.IMAGE_OUTLINE)
                .when(shell.hasMap()));
        // Each once for a map: the tenth reminder to bake tells nothing new.
        Set<String> told = new HashSet<>();
        shell.onSwitch(told::clear);
        shell.addStepNotices((before, after) ->
                GroundEffects.notices(before, after).stream().filter(told::add).toList());
    }

    private static void convert(Shell shell) {
        List<TileCoord> replaced = LegacyConversion.tilesInTheWay(shell.level());
        if (replaced.isEmpty()
                || shell.dialogs()
                        .confirm(
                                "Replace " + Words.count(replaced.size(), "tile") + "?",
                                "This map has tile files, but the game builds its ground from the legacy images over them at every load. Converting makes that permanent. "
                                        + "To use the tiles instead, turn Use_Legacy_Ground off in Settings.",
                                "Replace the tiles")) {
            shell.edit("Convert legacy terrain", LegacyConversion::convert);
        }
    }
}
