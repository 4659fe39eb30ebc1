package app.turnstone.operation;

import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.world.Road;
import app.turnstone.model.ModelSource;
import app.turnstone.model.RoadMesh;
import app.turnstone.render.Scenery;
import app.turnstone.render.export.GltfScene;
import app.turnstone.render.export.GroundShapes;
import app.turnstone.render.figure.Figure;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;

/**
 * Part of a level as a glTF file, so that a modeller can fit a building to its site.
 *
 * @param area of the ground and the roads
 * @param only the things to export; without it, all that reach into the area
 */
public record SiteExport(Box area, Optional<Set<ThingId>> only) {
    /** How much ground comes with a selection, in metres around it. */
    private static final int SURROUNDINGS = 16;

    /** The file, and what the user should know about it. */
    public record Result(Bytes file, List<String> notices) {}

    public static SiteExport everything() {
        return between(-Things.MAX_COORDINATE, -Things.MAX_COORDINATE, Things.MAX_COORDINATE, Things.MAX_COORDINATE);
    }

    /** Between two opposite corners, in either order. */
    public static SiteExport between(double x1, double z1, double x2, double z2) {
        if (x1 == x2 || z1 == z2) {
            throw new Refusal("The area is empty: its two corners need different x and different z");
        }
        return new SiteExport(
                Box.column(Math.min(x1, x2), Math.min(z1, z2), Math.max(x1, x2), Math.max(z1, z2)), Optional.empty());
    }

    /** Some things, which take up this box, on the ground around them. */
    public static SiteExport of(Set<ThingId> things, Box box) {
        return new SiteExport(
                Box.column(box.minX(), box.minZ(), box.maxX(), box.maxZ()).grown(SURROUNDINGS),
                Optional.of(Set.copyOf(things)));
    }

    public Result run(Level level, ModelSource models, Progress progress) throws IOException {
        GltfScene scene = new GltfScene();
        GroundShapes.of(level, models, area, progress)
                .forEach((tile, shape) ->
                        scene.add("Ground", "Tile " + tile.x() + " " + tile.y(), shape, new Matrix4x3f()));
        List<Road> roads = level.get(LevelFile.ROADS).rows().stream().toList();
        for (int i = 0; i < roads.size(); i++) {
            scene.add(
                    "Roads",
                    "Road " + i,
                    RoadMesh.of(RoadCurve.of(roads.get(i), level, models.catalogue()), level, models)
                            .within(area),
                    new Matrix4x3f());
        }
        List<Figure> figures = Scenery.figures(
                        level,
                        models,
                        thing -> only.map(ids -> ids.contains(thing.id())).orElse(true))
                .filter(figure -> area.intersects(figure.box()))
                .toList();
        figures.forEach(figure -> scene.add(
                figure.layer().label(),
                figure.thing().label() + (figure.real() ? "" : " (stand-in)"),
                figure.shapeAt(Double.MAX_VALUE),
                figure.placed().matrix()));
        if (scene.isEmpty()) {
            throw new Refusal("The map has no ground and no things in that area");
        }
        progress.checkCancelled();
        long standIns = figures.stream().filter(figure -> !figure.real()).count();
        return new Result(
                scene.toBytes(),
                Stream.concat(
                                Stream.of(Words.count(standIns, "thing")
                                                + " without a model went in as stand-ins of a guessed size")
                                        .filter(notice -> standIns > 0),
                                models.faults().stream().map(ModelSource.Fault::message))
                        .toList());
    }
}
