package app.turnstone.render;

import app.turnstone.geometry.RoadCurve;
import app.turnstone.geometry.SpatialIndex;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.model.ModelSource;
import app.turnstone.model.RoadMesh;
import app.turnstone.model.shape.Shape;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.FigureOptions;
import app.turnstone.render.figure.Figures;
import app.turnstone.render.raster.Raster;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.unity.Lamp;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;

/** What players see standing on a level's ground: its roads, objects, trees and buildables. Safe on any thread. */
public final class Scenery {
    private final List<Shape> roads;
    private final SpatialIndex<Figure> figures;
    private final List<Lamp> lamps;

    public Scenery(List<Shape> roads, Stream<Figure> standing) {
        this(roads, new SpatialIndex<>(), new ArrayList<>());
        standing.forEach(figure -> {
            figures.add(figure, cell -> {});
            figure.placed()
                    .model()
                    .lamps()
                    .forEach(lamp -> lamps.add(lamp.placed(figure.placed().matrix())));
        });

        figures.computeBounds();
    }

    private Scenery(List<Shape> roads, SpatialIndex<Figure> figures, List<Lamp> lamps) {
        this.roads = roads;
        this.figures = figures;
        this.lamps = lamps;
    }

    /** With more shapes that lie in the world as they are, such as grass. */
    public Scenery with(List<Shape> more) {
        return new Scenery(Stream.concat(roads.stream(), more.stream()).toList(), figures, lamps);
    }

    /** Whether pictures show a thing. Nothing is drawn for an asset that is missing, as in the game. */
    public static boolean shows(Thing thing) {
        return thing.kind().has(ThingKind.Trait.DRAWN_IN_PICTURES)
                && thing.asset().filter(AssetRef::missing).isEmpty();
    }

    /** With those of its things that are wanted. */
    public static Scenery of(Level level, ModelSource models, Predicate<Thing> wanted) {
        return new Scenery(
                level.get(LevelFile.ROADS).rows().stream()
                        .map(road -> RoadMesh.of(RoadCurve.of(road, level, models.catalogue()), level, models))
                        .toList(),
                figures(level, models, wanted));
    }

    public static Stream<Figure> figures(Level level, ModelSource models, Predicate<Thing> wanted) {
        Things things = new Things(level, models.catalogue());
        Figures maker = new Figures(FigureOptions.PLAIN, models);
        return ThingKind.with(ThingKind.Trait.DRAWN_IN_PICTURES)
                .flatMap(things::all)
                .filter(wanted.and(Scenery::shows))
                .flatMap(thing -> maker.of(thing, things).stream());
    }

    public List<Lamp> lamps() {
        return lamps;
    }

    /** Each figure that the raster sees. */
    public void visit(Raster raster, Consumer<Figure> visitor) {
        figures.cells(
                raster::sees,
                cell -> cell.values().stream()
                        .filter(figure -> raster.sees(figure.box()))
                        .forEach(visitor));
    }

    /** Draws the roads, and each figure as the shape that is given for it. */
    public void draw(Raster raster, Function<Figure, Shape> shapes) {
        roads.stream().filter(road -> raster.sees(road.box())).forEach(road -> raster.draw(road, new Matrix4x3f()));
        visit(
                raster,
                figure -> raster.draw(shapes.apply(figure), figure.placed().matrix()));
    }
}
