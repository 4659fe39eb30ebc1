package app.turnstone.ui.terrain;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Splits, joins and smooths the roads of the selected joints, and draws how steep they are. */
final class RoadCommands implements Painter {
    /** In percent: from the first a stretch is drawn as steep, and from the second as too steep for most vehicles. */
    private static final double STEEP = 10;

    private static final double TOO_STEEP = 20;
    private static final int MOST_DRAWN = 8;

    private final Views views;
    private final EditableThings editing;

    RoadCommands(Views views) {
        this.views = views;
        editing = views.editing();
    }

    /** {@code grade} is given the roads' row ids. */
    void add(Actions actions, Consumer<Set<Integer>> grade) {
        ObservableValue<Boolean> any = editing.selection().property().map(ids -> !joints().isEmpty());
        actions.add(
                Action.of(ActionId.GRADE_ROAD, "Grade the ground to the road…", () -> grade.accept(joints().keySet()))
                        .icon(MaterialDesignR.ROAD_VARIANT)
                        .when(any));
        actions.add(
                Action.of(ActionId.SMOOTH_ROAD, "Smooth the road", this::smooth).when(any));
        actions.add(Action.of(ActionId.SPLIT_ROAD, "Split the road at the joint", this::split)
                .when(any));
        actions.add(Action.of(ActionId.JOIN_ROADS, "Join the roads", this::join).when(any));
    }

    /** By the row id of their road, in the order of selecting. */
    private Map<Integer, Set<Integer>> joints() {
        return editing.selection().ids().stream()
                .map(ThingId::owner)
                .filter(id -> id.kind() == ThingKind.ROAD_JOINT)
                .collect(Collectors.groupingBy(
                        ThingId::row, LinkedHashMap::new, Collectors.mapping(ThingId::part, Collectors.toSet())));
    }

    /** One joint stands for its whole road. */
    private void smooth() {
        editing.edit("Smooth road", things -> {
            Level level = things.level();
            for (Map.Entry<Integer, Set<Integer>> road : joints().entrySet()) {
                int count = level.get(LevelFile.ROADS)
                        .rows()
                        .get(road.getKey())
                        .joints()
                        .size();
                level = RoadEdits.smooth(
                        level,
                        road.getKey(),
                        road.getValue().size() > 1
                                ? road.getValue()
                                : IntStream.range(0, count).boxed().collect(Collectors.toSet()));
            }
            return level;
        });
    }

    private void split() {
        if (editing.selection().ids().size() != 1) {
            throw new Refusal("Select the one joint at which to split the road");
        }
        ThingId joint = editing.selection().ids().iterator().next().owner();
        editing.edit("Split road", things -> RoadEdits.split(things.level(), joint.row(), joint.part()));
    }

    private void join() {
        List<Integer> rows = List.copyOf(joints().keySet());
        if (rows.size() > 2 || editing.selection().ids().size() < 2) {
            throw new Refusal("Select an end of each of two roads with Shift, or both ends of one to close a loop");
        }
        editing.edit("Join roads", things -> RoadEdits.join(things.level(), rows.get(0), rows.get(rows.size() - 1)));
        editing.selection().set(List.of(new ThingId(ThingKind.ROAD_JOINT, rows.get(0), 0)));
    }

    @Override
    public void paint(WorldCanvas canvas) {
        Set<Integer> rows = editing.selection().ids().size() > EditableThings.MANY ? Set.of() : joints().keySet();
        for (int row : rows.size() > MOST_DRAWN ? Set.<Integer>of() : rows) {
            Optional.ofNullable(views.drawnLevel().roads().get(row))
                    .filter(road -> road.sections().size() > 1)
                    .ifPresent(road -> paint(canvas, road));
        }
    }

    private static void paint(WorldCanvas canvas, RoadCurve road) {
        int steepest = 0;
        for (int i = 0; i + 1 < road.sections().size(); i++) {
            canvas.pen(colour(road.steepness(i)), 3)
                    .line(
                            road.sections().get(i).at(0, road.halfDepth()),
                            road.sections().get(i + 1).at(0, road.halfDepth()));
            steepest = road.steepness(i) > road.steepness(steepest) ? i : steepest;
        }
        canvas.label(
                road.sections().get(steepest).centre(),
                Words.format("steepest %.0f%%", road.steepest()),
                colour(road.steepest()));
    }

    private static Color colour(double percent) {
        return Color.web(percent >= TOO_STEEP ? "#FF5A4D" : percent >= STEEP ? "#FFA630" : "#7EE0FF");
    }
}
