package app.turnstone.ui.bake;

import app.turnstone.bake.navigation.NavArea;
import app.turnstone.bake.navigation.NavGraph;
import app.turnstone.base.Blob;
import app.turnstone.base.Refusal;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.figure.Layer;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.Viewport;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import app.turnstone.ui.viewport.world.WorldView;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;

/** Draws the navigation meshes in both views: the largest piece of each in one colour, and the pieces cut off from it in another. */
final class MeshesView implements Painter {
    private static final int MAIN = 0x2FD0E8;
    private static final int CUT_OFF = 0xFF9F43;

    /** With more triangles than these in view, the map shows a picture of them. */
    private static final int MOST_OUTLINED = 2500;

    private static final int PICTURE_SIDE = 512;
    private static final float LIFT = 0.2f;

    private record Drawn(Blob file, NavGraph graph, int main, Box box, Image picture, List<TriangleMesh> meshes) {}

    private final Views views;
    private final ObservableValue<Boolean> needed;
    private final Latest<List<Drawn>> latest;
    private final Group nodes = new Group();
    private List<Drawn> drawn = List.of();

    /** They show while their layer is on, or they are {@code needed} by a tool. */
    MeshesView(Views views, Tasks tasks, ObservableValue<Boolean> needed) {
        this.views = views;
        this.needed = needed;
        latest = tasks.latest(this::show);
        views.world().ifPresent(world -> world.onGround().getChildren().add(nodes));
        Stream.of(views.editing().thingsProperty(), views.settings().layers(), needed)
                .forEach(input -> input.addListener((property, before, now) -> update()));
    }

    @Override
    public void paint(WorldCanvas canvas) {
        Viewport view = canvas.view();
        if (!view.isFlat() || drawn.isEmpty()) {
            return;
        }
        Box seen = Box.of(Stream.of(
                view.ray(0, 0).at(0), view.ray(view.width(), view.height()).at(0)));
        Box column = Box.column(seen.minX(), seen.minZ(), seen.maxX(), seen.maxZ());
        for (Drawn mesh : drawn.stream().filter(it -> it.box.intersects(column)).toList()) {
            List<NavGraph.Triangle> triangles =
                    view.metresPerPixel(Vec3.ZERO) > 0.5 ? List.of() : mesh.graph.within(column);
            Point2D northWest = view.project(new Vec3(mesh.box.minX(), 0, mesh.box.maxZ()));
            Point2D southEast = view.project(new Vec3(mesh.box.maxX(), 0, mesh.box.minZ()));
            if (!triangles.isEmpty() && triangles.size() <= MOST_OUTLINED) {
                for (NavGraph.Triangle triangle : triangles) {
                    Color colour = WorldCanvas.colour(triangle.island() == mesh.main ? MAIN : CUT_OFF);
                    canvas.fill(triangle.corners, colour.deriveColor(0, 1, 1, 0.3));
                    canvas.pen(colour.deriveColor(0, 1, 1, 0.55), 0.75)
                            .path(Stream.concat(triangle.corners.stream(), Stream.of(triangle.corners.get(0)))
                                    .toList());
                }
            } else if (northWest != null && southEast != null) {
                canvas.graphics()
                        .drawImage(
                                mesh.picture,
                                northWest.getX(),
                                northWest.getY(),
                                southEast.getX() - northWest.getX(),
                                southEast.getY() - northWest.getY());
            }
        }
    }

    private void update() {
        Level level = views.editing().committed();
        List<NavArea> areas =
                (needed.getValue() || views.settings().layers().get().shows(Layer.NAVIGATION_MESHES))
                        ? NavArea.all(level).stream()
                                .filter(area -> level.has(area.file()))
                                .toList()
                        : List.of();
        List<Drawn> known = drawn;
        latest.request(
                areas.stream().map(area -> level.get(area.file())).toList(),
                () -> areas.stream()
                        .flatMap(area -> known.stream()
                                .filter(old -> old.file == level.get(area.file()))
                                .findFirst()
                                .or(() -> draw(area, level))
                                .stream())
                        .toList());
    }

    private void show(List<Drawn> next) {
        drawn = next;
        nodes.getChildren()
                .setAll(next.stream()
                        .flatMap(mesh -> IntStream.range(0, 4)
                                .mapToObj(i -> {
                                    MeshView node = new MeshView(mesh.meshes.get(i / 2));
                                    node.setMaterial(new PhongMaterial(
                                            WorldView.translucent(i < 2 ? MAIN : CUT_OFF, i % 2 == 0 ? 0.3 : 0.8)));
                                    node.setDrawMode(i % 2 == 0 ? DrawMode.FILL : DrawMode.LINE);
                                    node.setCullFace(CullFace.NONE);
                                    return node;
                                })
                                .filter(node -> ((TriangleMesh) node.getMesh())
                                                .getFaces()
                                                .size()
                                        > 0))
                        .toList());
        views.repaint();
    }

    /** Nothing for a damaged file, which Problems names. */
    private static Optional<Drawn> draw(NavArea area, Level level) {
        try {
            return area.graph(level)
                    .filter(graph -> !graph.triangles().isEmpty())
                    .map(graph -> {
                        int main = graph.islandAreas().indexOf(Collections.max(graph.islandAreas()));
                        Box box = Box.of(graph.triangles().stream().flatMap(triangle -> triangle.corners.stream()));
                        Map<Boolean, List<NavGraph.Triangle>> pieces = graph.triangles().stream()
                                .collect(Collectors.partitioningBy(triangle -> triangle.island() == main));
                        List<List<NavGraph.Triangle>> both =
                                List.of(pieces.getOrDefault(true, List.of()), pieces.getOrDefault(false, List.of()));
                        return new Drawn(
                                level.get(area.file()),
                                graph,
                                main,
                                box,
                                picture(both, box),
                                both.stream().map(MeshesView::mesh).toList());
                    });
        } catch (Refusal | UncheckedIOException damaged) {
            return Optional.empty();
        }
    }

    private static Image picture(List<List<NavGraph.Triangle>> pieces, Box box) {
        BufferedImage image = new BufferedImage(PICTURE_SIDE, PICTURE_SIDE, BufferedImage.TYPE_INT_ARGB);
        Graphics2D canvas = image.createGraphics();
        canvas.setComposite(AlphaComposite.Src);
        canvas.scale(PICTURE_SIDE / box.size().x(), -PICTURE_SIDE / box.size().z());
        canvas.translate(-box.minX(), -box.maxZ());
        for (int piece = 0; piece < 2; piece++) {
            canvas.setColor(new java.awt.Color(0x70 << 24 | (piece == 0 ? MAIN : CUT_OFF), true));
            for (NavGraph.Triangle triangle : pieces.get(piece)) {
                Path2D outline = new Path2D.Float();
                outline.moveTo(
                        triangle.corners.get(2).x(), triangle.corners.get(2).z());
                triangle.corners.forEach(at -> outline.lineTo(at.x(), at.z()));
                canvas.fill(outline);
            }
        }
        canvas.dispose();
        return Preview.toFx(image);
    }

    private static TriangleMesh mesh(List<NavGraph.Triangle> triangles) {
        TriangleMesh mesh = new TriangleMesh();
        mesh.getTexCoords().addAll(0, 0);
        mesh.getPoints().ensureCapacity(9 * triangles.size());
        triangles.forEach(triangle ->
                triangle.corners.forEach(at -> mesh.getPoints().addAll(at.x(), at.y() + LIFT, at.z())));
        mesh.getFaces()
                .setAll(IntStream.range(0, 6 * triangles.size())
                        .map(i -> i % 2 == 0 ? i / 2 : 0)
                        .toArray());
        return mesh;
    }
}
