package app.turnstone.ui.bake;

import app.turnstone.bake.navigation.NavArea;
import app.turnstone.bake.navigation.NavGraph;
import app.turnstone.bake.navigation.ZombiePath;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.format.baked.Navmesh;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Shows the way that a zombie would take between two clicks. */
final class PathTool implements Tool {
    /** A click this near the mesh counts, in metres. */
    private static final double SIDEWAYS = 3;

    private static final double UP_OR_DOWN = 6;
    private static final Color ARRIVES = Color.web("#7ee787");

    private record Shown(List<?> inputs, List<Vec3> points, String text, Color colour) {}

    private final Views views;
    private final List<Vec3> clicks = new ArrayList<>();
    private @Nullable Shown shown;

    PathTool(Views views) {
        this.views = views;
    }

    @Override
    public String name() {
        return "Zombie path";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignM.MAP_MARKER_PATH;
    }

    @Override
    public String hint() {
        return "Click where the zombie is, and then where it wants to go";
    }

    @Override
    public void press(Pointer pointer) {
        if (clicks.size() == 2) {
            clicks.clear();
        }
        views.picking().floorAt(pointer).ifPresent(clicks::add);
        views.repaint();
    }

    @Override
    public boolean cancel() {
        boolean any = !clicks.isEmpty();
        clicks.clear();
        shown = null;
        views.repaint();
        return any;
    }

    @Override
    public void paint(WorldCanvas canvas) {
        if (clicks.size() == 2) {
            List<?> inputs = List.of(views.editing().committed(), List.copyOf(clicks));
            shown = (shown != null && shown.inputs.equals(inputs)) ? shown : find(inputs);
            List<Vec3> lifted =
                    shown.points.stream().map(at -> at.withY(at.y() + 0.3)).toList();
            canvas.pen(Color.gray(0, 0.6), 5).path(lifted);
            canvas.pen(shown.colour, 3).path(lifted);
            canvas.caption(shown.text);
        }
        clicks.forEach(at -> canvas.dot(at, 5, Color.WHITE));
    }

    /** As the caption words it; nothing before the second click. */
    Optional<String> result() {
        return Optional.ofNullable(shown).map(Shown::text);
    }

    private Shown find(List<?> inputs) {
        Level level = views.editing().committed();
        Function<String, Shown> none = why -> new Shown(inputs, List.of(), why, Color.SALMON);
        try {
            for (NavArea area : NavArea.all(level)) {
                Optional<NavGraph> graph =
                        area.box().grown(Navmesh.TILE).distanceTo(clicks.get(0).toVector()) == 0
                                ? area.graph(level)
                                : Optional.empty();
                Optional<NavGraph.Spot> from = graph.flatMap(mesh ->
                        mesh.near(clicks.get(0), SIDEWAYS, UP_OR_DOWN).stream().findFirst());
                if (from.isPresent()) {
                    return graph.get().near(clicks.get(1), SIDEWAYS, UP_OR_DOWN).stream()
                            .findFirst()
                            .map(to -> ZombiePath.between(from.get(), to))
                            .map(path -> new Shown(
                                    inputs,
                                    path.points(),
                                    path.arrives()
                                            ? Words.format("A zombie walks %.0f m", path.length())
                                            : "No way leads there: a zombie stops where the line ends",
                                    path.arrives() ? ARRIVES : Color.SALMON))
                            .orElseGet(() -> none.apply("The second point is off the mesh of area " + area.index()
                                    + ", which a zombie never leaves"));
                }
            }
            return none.apply("No baked mesh is at the first point");
        } catch (Refusal damaged) {
            return none.apply(Refusal.describe(damaged));
        }
    }
}
