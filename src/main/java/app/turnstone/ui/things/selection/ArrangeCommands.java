package app.turnstone.ui.things.selection;

import app.turnstone.edit.placing.Arranging;
import app.turnstone.edit.placing.MovingThings;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Site;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.TransformOptions;
import app.turnstone.ui.viewport.Views;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import javafx.beans.value.ObservableValue;

/** Mirroring, aligning and spacing the selection. */
public final class ArrangeCommands {
    /** The sides of each axis, from least to most. */
    private static final List<List<String>> SIDES = List.of(
            List.of("west sides", "middles, west to east", "east sides"),
            List.of("feet", "middles, in height", "tops"),
            List.of("south sides", "middles, south to north", "north sides"));

    private ArrangeCommands() {}

    public static void add(Actions actions, Views views, SelectionCommands commands) {
        TransformOptions transformOptions = views.transformOptions();
        EditableThings editing = views.editing();
        ObservableValue<Boolean> several = editing.selection().property().map(ids -> ids.size() > 1);
        actions.add(
                Action.toggle(ActionId.CARRY_CONTENTS, "Buildings carry their contents", transformOptions.carries()));
        for (Arranging.Axis axis : List.of(Arranging.Axis.X, Arranging.Axis.Z)) {
            actions.add(Action.of(
                            ActionId.MIRROR,
                            axis == Arranging.Axis.X ? "Mirror east for west" : "Mirror north for south",
                            () -> {
                                Vec3 pivot = transformOptions.pivotOf(editing.selected());
                                Set<ThingId> ids =
                                        transformOptions.movingThings().ids();
                                editing.change(
                                        "Mirror "
                                                + ThingKind.describe(
                                                        editing.selection().ids()),
                                        ids,
                                        things -> Arranging.mirror(things, ids, axis, pivot));
                            })
                    .when(commands.any()));
        }
        for (Arranging.Axis axis : Arranging.Axis.values()) {
            for (Arranging.Edge edge : Arranging.Edge.values()) {
                actions.add(Action.of(
                                ActionId.ALIGN,
                                "Align " + SIDES.get(axis.ordinal()).get(edge.ordinal()),
                                () -> arrange(
                                        views,
                                        "Align ",
                                        (site, movingThings) -> Arranging.align(site, movingThings, axis, edge)))
                        .when(several));
            }
        }
        actions.add(
                Action.of(ActionId.SPACE_EVENLY, "Space evenly", () -> arrange(views, "Space ", Arranging::spaceEvenly))
                        .when(several));
    }

    private static void arrange(Views views, String verb, BiFunction<Site, MovingThings, Level> change) {
        MovingThings movingThings = views.transformOptions().movingThings();
        views.transformOptions()
                .edit(
                        verb + ThingKind.describe(views.editing().selection().ids()),
                        movingThings,
                        site -> change.apply(site, movingThings));
    }
}
