package app.turnstone.ui.viewport.world;

import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.render.figure.Figures;
import app.turnstone.render.figure.Layer;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Layers;
import app.turnstone.ui.viewport.scene.Outlines;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import org.joml.Vector3dc;

/** The see-through fences on the ground that mark navigation areas, an arena's circles and the border. */
final class Fences {
    private static final double STEP = 12;
    private static final double OPACITY = 0.38;
    private static final int BORDER = 0xFF6B5E;

    /** The border is a line, from which a wall rises where the camera is within so many metres. */
    private static final double BORDER_NEAR = 120;

    private static final int BORDER_PIECE = 24;

    private enum Form {
        RECTANGLE,
        CIRCLE,
        STRETCH,
        LINE
    }

    /** Around an area, along the circle within it, or from its first corner to its last. */
    private record Fence(Box area, Form form, int colour, float height) {}

    private final DrawnLevel drawnLevel;
    private final BiFunction<Integer, Double, PhongMaterial> materials;
    private final Map<Fence, MeshView> built = new HashMap<>();

    /** {@code materials} gives the one for a colour and an opacity. */
    Fences(DrawnLevel drawnLevel, BiFunction<Integer, Double, PhongMaterial> materials) {
        this.drawnLevel = drawnLevel;
        this.materials = materials;
    }

    void clear() {
        built.clear();
    }

    /** The ground has other heights in this area. */
    void touch(Box patch) {
        built.keySet().removeIf(fence -> crosses(patch, fence));
    }

    private static boolean crosses(Box patch, Fence fence) {
        Box area = fence.area;
        return Box.column(area.minX(), area.minZ(), area.maxX(), area.maxZ()).intersects(patch)
                && (fence.form == Form.CIRCLE
                        || patch.minX() <= area.minX()
                        || patch.maxX() >= area.maxX()
                        || patch.minZ() <= area.minZ()
                        || patch.maxZ() >= area.maxZ());
    }

    /** {@code circles} has the colour of each, by the box around it. */
    List<MeshView> refresh(FrameBudget pass, Layers layers, Map<Box, Integer> circles) {
        Map<Fence, Double> wanted = new LinkedHashMap<>();
        Level level = drawnLevel.level();
        if (layers.shows(Layer.BORDER) && level != Level.EMPTY && level.config().bool("Use_Legacy_Clip_Borders")) {
            addBorder(wanted, Box.around(Vec3.ZERO, Vec3.all(level.info().size().playableHalf())), pass);
        }
        if (layers.shows(Layer.NAVIGATION)) {
            drawnLevel
                    .navigationAreas()
                    .forEach(area -> wanted.put(new Fence(area, Form.RECTANGLE, Figures.NAVIGATION, 2.6f), OPACITY));
        }
        circles.forEach((box, colour) -> wanted.put(new Fence(box, Form.CIRCLE, colour, 3), OPACITY));
        built.keySet().retainAll(wanted.keySet());
        List<MeshView> shown = new ArrayList<>();
        wanted.forEach((fence, opacity) -> {
            if (built.containsKey(fence) || pass.mayBuild()) {
                MeshView view = built.computeIfAbsent(fence, key -> build(key, pass));
                view.setMaterial(materials.apply(fence.colour, opacity));
                shown.add(view);
            }
        });
        return shown;
    }

    private void addBorder(Map<Fence, Double> wanted, Box area, FrameBudget pass) {
        wanted.put(new Fence(area, Form.LINE, BORDER, 3), 0.7);
        Vector3dc eye = pass.eye();
        if (Math.max(Math.abs(eye.x()), Math.abs(eye.z())) < area.maxX() - BORDER_NEAR) {
            return;
        }
        List<Vec3> posts = posts(Outlines.rectangle(area, 0), BORDER_PIECE, BORDER);
        for (int i = 1; i < posts.size(); i++) {
            Box stretch = Box.of(Stream.of(posts.get(i - 1), posts.get(i)));
            double nearness = Math.rint(12 * (1 - pass.distance(stretch) / BORDER_NEAR)) / 12;
            if (nearness > 0) {
                wanted.put(new Fence(stretch, Form.STRETCH, BORDER, 12), OPACITY * Math.min(1, 1.5 * nearness));
            }
        }
    }

    /** A little under the ground, or under the sea for all but navigation. */
    private List<Vec3> posts(List<Vec3> corners, double step, int colour) {
        Ground ground = drawnLevel.level().ground();
        double floor = colour == Figures.NAVIGATION
                ? -TileCoord.SIDE
                : Water.of(drawnLevel.level()).seaLevel();
        List<Vec3> posts = new ArrayList<>(corners.subList(0, 1));
        for (int side = 1; side < corners.size(); side++) {
            Vec3 start = corners.get(side - 1);
            Vec3 edge = corners.get(side).minus(start);
            int pieces = (int) Math.max(1, Math.min(2048.0 / corners.size(), edge.length() / step));
            IntStream.rangeClosed(1, pieces).forEach(i -> posts.add(start.plus(edge.times(i / (double) pieces))));
        }
        return posts.stream()
                .map(post -> post.withY(Math.max(floor, ground.heightAt(post.x(), post.z())) - 1))
                .toList();
    }

    private MeshView build(Fence fence, FrameBudget pass) {
        Box area = fence.area;
        List<Vec3> posts = posts(
                switch (fence.form) {
                    case RECTANGLE, LINE -> Outlines.rectangle(area, 0);
                    case CIRCLE -> Outlines.circle(area.centre(), area.size().x() / 2);
                    case STRETCH -> List.of(area.corner(0), area.corner(7));
                },
                STEP,
                fence.colour);
        Vec3 up = new Vec3(0, fence.height, 0);
        ShapeBuilder mesh = new ShapeBuilder();
        for (int i = 1; i < posts.size(); i++) {
            Vec3 from = posts.get(i - 1);
            Vec3 to = posts.get(i);
            if (fence.form == Form.LINE) {
                mesh.line(from.plus(up), to.plus(up), 0);
            } else {
                mesh.quad(from, to, to.plus(up), from.plus(up), 0);
            }
        }
        MeshView view = new MeshView(Meshes.mesh(pass.spend(mesh.build())));
        view.setDrawMode(fence.form == Form.LINE ? DrawMode.LINE : DrawMode.FILL);
        view.setCullFace(CullFace.NONE);
        return view;
    }
}
