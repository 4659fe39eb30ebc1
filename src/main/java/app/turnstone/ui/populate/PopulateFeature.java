package app.turnstone.ui.populate;

import app.turnstone.generate.town.TownKind;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.model.site.Buildings;
import app.turnstone.operation.populate.PopulateOperation;
import app.turnstone.operation.populate.RerollOperation;
import app.turnstone.things.Thing;
import app.turnstone.ui.shaping.ShapingFeature;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.ToolGroup;
import app.turnstone.ui.viewport.Views;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Adds the Furnish and Town tools, and the commands that roll lots again and fill a map's empty ground. */
public final class PopulateFeature {
    private PopulateFeature() {}

    public static void install(Shell shell, Views views) {
        FurnishTool furnish = new FurnishTool(shell.game(), shell.notices(), views, variations(shell));
        views.tools().add(ToolGroup.BUILDINGS, furnish);
        views.tools().add(ToolGroup.BUILDINGS, new TownTool(shell.game(), shell.userData(), views, variations(shell)));
        ObservableValue<Boolean> hasBuilding = selectionHas(views, Buildings::isHouse);
        shell.actions()
                .add(Action.of(
                                ActionId.FURNISH,
                                "Furnish the selection",
                                () -> furnish.furnish(
                                        List.copyOf(views.editing().selection().ids()), Optional.empty()))
                        .icon(MaterialDesignS.SOFA_OUTLINE)
                        .when(hasBuilding));
        shell.actions()
                .add(Action.of(ActionId.REROLL_LOTS, "Roll the lots again", () -> reroll(shell, views))
                        .icon(MaterialDesignD.DICE_MULTIPLE_OUTLINE)
                        .when(selectionHas(views, thing -> Buildings.isHouse(thing) || thing.isNamedPlace())));
        shell.actions()
                .add(Action.of(ActionId.POPULATE, "Populate the empty ground…", () -> populate(shell))
                        .icon(MaterialDesignH.HOME_GROUP)
                        .when(shell.currentMap().hasMap()));
        views.tools().addCommand(ToolGroup.BUILDINGS, "Populate…", ActionId.POPULATE);
    }

    private static ObservableValue<Boolean> selectionHas(Views views, Predicate<Thing> wanted) {
        return views.editing()
                .selection()
                .property()
                .map(ids -> ids.stream()
                        .flatMap(id -> views.editing().things().find(id).stream())
                        .anyMatch(wanted));
    }

    /** A place's name stands for all the buildings of its navigation area. */
    private static void reroll(Shell shell, Views views) {
        List<Thing> selected = views.editing().selected();
        NavBounds bounds = views.editing().level().get(LevelFile.NAV_BOUNDS);
        Box area = selected.stream()
                .filter(Thing::isNamedPlace)
                .findFirst()
                .map(Thing::position)
                .map(at -> {
                    Box box = bounds.areaOf(at).stream()
                            .mapToObj(bounds.areas()::get)
                            .map(it -> Box.around(it.centre(), it.size().times(0.5)))
                            .findFirst()
                            .orElse(Box.around(at, Vec3.all(TownKind.VILLAGE.radius)));
                    return Box.column(box.minX(), box.minZ(), box.maxX(), box.maxZ());
                })
                .orElse(Box.NONE);
        ShapingFeature.runner(shell)
                .run(new RerollOperation(
                        shell.game().exampleChoice(),
                        selected.stream().map(Thing::id).toList(),
                        area,
                        views.settings().layers().get().locked(),
                        new SplittableRandom().nextLong(),
                        shell.userData()));
    }

    private static void populate(Shell shell) {
        GameData game = shell.game();
        game.requireLoaded();
        Level level = shell.currentMap().committed();
        new PlanDialog(game, shell.tasks(), game.models().real(game.catalogue()), progress -> level, 1)
                .ask(shell.dialogs())
                .ifPresent(plan -> ShapingFeature.runner(shell)
                        .run(new PopulateOperation(
                                plan.examples(), plan.places(), plan.seed(), true, shell.userData())));
    }

    private static Variations variations(Shell shell) {
        return new Variations(
                shell.currentMap(), shell.tasks(), shell.notices(), shell.actions(), ShapingFeature.runner(shell));
    }
}
