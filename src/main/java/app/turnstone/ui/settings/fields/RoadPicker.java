package app.turnstone.ui.settings.fields;

import app.turnstone.base.Refusal;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Lets the user click a road on the map, and then goes back to the settings. */
public final class RoadPicker implements Tool {
    private static final Color CHOSEN = Color.web("#ffd33d");

    /** In pixels. */
    private static final double REACH = 14;

    private final Views views;
    private final Docks docks;
    private List<RoadCurve> roads = List.of();
    private int present;
    private int hovered = -1;
    private IntConsumer pick = index -> {};

    public RoadPicker(Views views, Docks docks) {
        this.views = views;
        this.docks = docks;
    }

    /** {@code now} is the road that is marked as the present one. */
    void start(int now, IntConsumer picked) {
        Level level = views.editing().level();
        if (level.get(LevelFile.ROADS).rows().isEmpty()) {
            throw new Refusal("This map has no roads yet");
        }
        roads = level.get(LevelFile.ROADS).rows().stream()
                .map(road -> RoadCurve.of(road, level, views.editing().things().catalogue()))
                .toList();
        present = now;
        pick = picked;
        views.show(ViewMode.MAP);

        views.tools().current().set(this);
    }

    @Override
    public String name() {
        return "Train's road";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignT.TRAIN;
    }

    @Override
    public String hint() {
        return "Click the road that the train runs on · Escape goes back";
    }

    @Override
    public void hover(Pointer pointer) {
        ToDoubleFunction<Integer> distance = index -> roads.get(index).sections().stream()
                .mapToDouble(section -> pointer.distanceTo(section.centre()))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        hovered = IntStream.range(0, roads.size())
                .boxed()
                .filter(index -> pointer.floor()
                        .flatMap(at -> roads.get(index)
                                .sectionAt(at, REACH * pointer.view().metresPerPixel(at)))
                        .isPresent())
                .min(Comparator.comparingDouble(distance))
                .orElse(-1);
    }

    @Override
    public void release(Pointer pointer) {
        hover(pointer);
        int road = hovered;
        if (road >= 0) {
            pick.accept(road);
            cancel();
        }
    }

    @Override
    public boolean cancel() {
        views.tools().putDown();
        docks.show(Dock.CONFIG);
        return true;
    }

    @Override
    public void leave() {
        roads = List.of();
        hovered = -1;
    }

    @Override
    public void paint(WorldCanvas canvas) {
        for (int index = 0; index < roads.size(); index++) {
            List<Vec3> line = roads.get(index).sections().stream()
                    .map(RoadCurve.Section::centre)
                    .toList();
            boolean marked = index == hovered || index == present;
            canvas.pen(marked ? CHOSEN : Color.gray(1, 0.7), index == hovered ? 4 : 2)
                    .path(line);
            if (marked && !line.isEmpty()) {
                canvas.label(line.get(line.size() / 2), "Road " + index + (index == present ? ", as now" : ""), CHOSEN);
            }
        }
    }
}
