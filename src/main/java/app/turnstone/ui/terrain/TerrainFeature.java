package app.turnstone.ui.terrain;

import app.turnstone.base.Words;
import app.turnstone.edit.placing.MovingThings;
import app.turnstone.edit.terrain.LegacyConversion;
import app.turnstone.edit.terrain.Levelling;
import app.turnstone.edit.terrain.PaintRule;
import app.turnstone.edit.terrain.Stroke;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.ToolGroup;
import app.turnstone.ui.viewport.Views;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** Adds the terrain tools to the views, and their commands to the menus. */
public final class TerrainFeature {
    private TerrainFeature() {}

    public static void install(Shell shell, Views views) {
        GroundTool.Shared shared = new GroundTool.Shared(views);
        TileTool tiles =
                new TileTool(shell.currentMap(), shell.edits(), shell.game(), shell.notices(), shell.pickers(), views);
        PaintOptions paint = new PaintOptions(shell.currentMap(), shell.edits(), shell.game(), shell.pickers());
        List<Tool> tools = List.of(
                GroundTool.sculpt(shared, () -> shell.actions().perform(ActionId.FLATTEN_UNDER)),
                GroundTool.paint(shared, paint, () -> shell.actions().perform(ActionId.PAINT_UNDER)),
                GroundTool.holes(shared),
                tiles);
        Actions actions = shell.actions();
        tools.forEach(tool -> views.tools().add(ToolGroup.LAND, tool));
        actions.add(Action.of(
                        ActionId.TILES,
                        "Tiles and materials",
                        () -> views.tools().use(tiles))
                .icon(tiles.icon())
                .when(shell.currentMap().hasMap()));
        views.tools().addCommand(ToolGroup.BUILDINGS, "Flatten under", ActionId.FLATTEN_UNDER);
        views.tools().addCommand(ToolGroup.ROADS, "Grade…", ActionId.GRADE_ROAD);
        views.tools().addCommand(ToolGroup.ROADS, "Smooth", ActionId.SMOOTH_ROAD);
        views.tools().addCommand(ToolGroup.ROADS, "Split", ActionId.SPLIT_ROAD);
        views.tools().addCommand(ToolGroup.ROADS, "Join", ActionId.JOIN_ROADS);
        actions.add(Action.of(ActionId.FLATTEN_UNDER, "Flatten under the selection", () -> flattenUnder(shared))
                .icon(MaterialDesignA.ARROW_COLLAPSE_UP)
                .when(views.editing().selection().property().map(ids -> !ids.isEmpty())));
        actions.add(Action.of(ActionId.PAINT_UNDER, "Paint under the selection", () -> paintUnder(views, paint.rule()))
                .when(views.editing().selection().property().map(ids -> !ids.isEmpty())));
        RoadCommands roads = new RoadCommands(views);
        roads.add(
                actions,
                rows -> new GradeDialog(
                                shell.currentMap(), shell.game(), shell.dialogs(), shell.pickers(), shared, rows)
                        .show());
        views.addPainter(roads);
        actions.addKeyHint("Terrain", "1 to 7", "Raise, flatten, smooth, noise, ramp, erode, terrace");
        actions.addKeyHint("Terrain", "Shift", "Lower, erase paint, fill holes");
        actions.add(Action.of(
                        ActionId.IMPORT_HEIGHTMAP,
                        "Import a heightmap…",
                        () -> importDialog(shell).heightmap())
                .icon(MaterialDesignI.IMPORT)
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(
                        ActionId.IMPORT_MASK,
                        "Import a material mask…",
                        () -> importDialog(shell).mask())
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(
                        ActionId.EXPORT_HEIGHTMAP,
                        "Export the heightmap…",
                        () -> new ExportDialog(shell.currentMap(), shell.tasks(), shell.dialogs(), shell.exports())
                                .show())
                .icon(MaterialDesignE.EXPORT)
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(ActionId.CONVERT_TERRAIN, "Convert legacy terrain", () -> convert(shell))
                .when(shell.currentMap()
                        .levelProperty()
                        .map(Level::hasLegacyGround)
                        .orElse(false)));
        actions.add(Action.of(
                        ActionId.DRAW_PICTURE,
                        "Draw the map's pictures…",
                        () -> new PictureDialog(
                                        shell.edits(),
                                        shell.tasks(),
                                        shell.notices(),
                                        shell.dialogs(),
                                        shell.exports(),
                                        views)
                                .show())
                .icon(MaterialDesignI.IMAGE_OUTLINE)
                .when(shell.currentMap().hasMap()));
    }

    /** The selection stays where it is, with all that is in it. */
    private static void flattenUnder(GroundTool.Shared shared) {
        Views views = shared.views();
        MovingThings movingThings = views.transformOptions().movingThings();
        Set<ThingId> staying = movingThings.ids();
        Predicate<ThingId> follows = shared.follows().and(id -> !staying.contains(id));
        Stroke.Way way = shared.way().get();
        views.transformOptions()
                .edit(
                        "Flatten under "
                                + ThingKind.describe(views.editing().selection().ids()),
                        movingThings,
                        site -> Levelling.under(
                                site,
                                movingThings.pieces(site).stream()
                                        .map(MovingThings.Piece::body)
                                        .toList(),
                                way,
                                follows));
    }

    private static void paintUnder(Views views, PaintRule rule) {
        Set<ThingId> ids = views.editing().selection().ids();
        views.transformOptions()
                .edit(
                        "Paint under " + ThingKind.describe(ids),
                        views.transformOptions().movingThings(),
                        site -> rule.paintUnder(
                                site.things().level(),
                                ids.stream()
                                        .flatMap(id -> site.body(id).stream())
                                        .toList(),
                                2));
    }

    private static void convert(Shell shell) {
        List<TileCoord> replaced =
                LegacyConversion.tilesInTheWay(shell.currentMap().level());
        if (replaced.isEmpty()
                || shell.dialogs()
                        .confirm(
                                "Replace " + Words.count(replaced.size(), "tile") + "?",
                                "This map has tile files, but the game builds its ground from the legacy images over them at every load. Converting makes that permanent. "
                                        + "To use the tiles instead, turn Use_Legacy_Ground off in Settings.",
                                "Replace the tiles")) {
            shell.edits().edit("Convert legacy terrain", LegacyConversion::convert);
        }
    }

    private static ImportDialog importDialog(Shell shell) {
        return new ImportDialog(
                shell.currentMap(), shell.edits(), shell.game(), shell.tasks(), shell.dialogs(), shell.pickers());
    }
}
