package app.turnstone.ui.viewport.scene;

import app.turnstone.assets.Catalogue;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.GroundChanges;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.level.world.Road;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.model.site.ThingIndex;
import app.turnstone.render.GroundColours;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.FigureOptions;
import app.turnstone.render.figure.FigureSet;
import app.turnstone.render.figure.Layer;
import app.turnstone.things.Changes;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.shell.Tasks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;

/**
 * One level made ready for drawing and picking. A small edit is taken over at once, at its own cost; a new map or a
 * sweeping edit is prepared in the background, and the views show the earlier state until it is ready.
 */
public final class DrawnLevel {
    /** More changed things than this would hold up the window. */
    private static final int AT_ONCE = 1500;

    /** The views' side of it. Called on the JavaFX thread. */
    public interface Listener {
        /** Everything may differ. */
        void replaced();

        void changed(Change change);

        /** The ground or the roads have other textures. */
        default void retextured() {}
    }

    /** What a small edit touched. {@code roads} holds the old and the new curve of each road that changed. */
    public record Change(
            Level before,
            Level after,
            List<GroundChanges.Patch> ground,
            Changes things,
            ThingIndex.Touched<Figure> figures,
            List<RoadCurve> roads) {
        public boolean movesWater() {
            return before.differs(after, LevelFile.HIERARCHY, LevelFile.LIGHTING, LevelFile.CONFIG)
                    && !GroundColours.visibleWater(before).equals(GroundColours.visibleWater(after));
        }
    }

    private record Wanted(Level level, ModelSource models, FigureOptions figureOptions) {}

    private record Prepared(
            FigureSet figures,
            Map<Integer, RoadCurve> roads,
            FigureOptions figureOptions,
            ModelSource models,
            List<Object> textures) {
        static Prepared of(Wanted wanted) {
            wanted.level.ground();
            Rows<Road> rows = wanted.level.get(LevelFile.ROADS).rows();
            Map<Integer, RoadCurve> roads = new HashMap<>();
            rows.ids()
                    .forEach(id -> roads.put(id, RoadCurve.of(rows.get(id), wanted.level, wanted.models.catalogue())));
            return new Prepared(
                    new FigureSet(
                            new Things(wanted.level, wanted.models.catalogue()), wanted.figureOptions, wanted.models),
                    roads,
                    wanted.figureOptions,
                    wanted.models,
                    texturesOf(wanted.level, wanted.models));
        }
    }

    private final Tasks.Queue background;
    private final List<Listener> listeners = new ArrayList<>();
    private final ReadOnlyBooleanWrapper preparing = new ReadOnlyBooleanWrapper();
    private Wanted wanted = new Wanted(Level.EMPTY, ModelSource.standIns(Catalogue.EMPTY), FigureOptions.PLAIN);
    private Prepared shown = Prepared.of(wanted);
    /** Counts the maps shown, so that work for an earlier one is dropped. */
    private int generation;

    /** The source's count of arrivals when what is shown was made. */
    private int arrivals;

    public DrawnLevel(Tasks.Queue background) {
        this.background = background;
    }

    public void addListener(Listener listener) {
        listeners.add(listener);
    }

    /** The level as it is drawn, which after a sweeping edit lags for a moment. */
    public Level level() {
        return things().level();
    }

    public Things things() {
        return shown.figures.things();
    }

    public ModelSource models() {
        return shown.models;
    }

    public FigureSet figures() {
        return shown.figures;
    }

    /** What is drawn, as a solid world. It follows the edits, so use it at once, on the JavaFX thread. */
    public Site site() {
        return new Site(things(), shown.figures, shown.roads.values());
    }

    public FigureOptions figureOptions() {
        return shown.figureOptions;
    }

    /** By the road's row id. */
    public Map<Integer, RoadCurve> roads() {
        return Collections.unmodifiableMap(shown.roads);
    }

    public ReadOnlyBooleanProperty preparing() {
        return preparing.getReadOnlyProperty();
    }

    /** Around all that is drawn of some things, or the places of those that are not drawn. */
    public Box boxAround(List<Thing> some) {
        return some.stream()
                .filter(thing -> thing.pose().isFinite())
                .map(thing -> thing.kind().has(ThingKind.Trait.SIZED_IN_METRES)
                        ? Outlines.area(thing)
                        : figures()
                                .find(thing.id())
                                .map(Figure::box)
                                .orElseGet(() -> Box.around(thing.position(), Vec3.ZERO)))
                .reduce(Box.NONE, Box::union);
    }

    /** The figures of one layer, wherever they are. */
    public List<Figure> all(Layer layer) {
        return figures()
                .within(
                        Box.column(-Float.MAX_VALUE, -Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE),
                        group -> group.layer() == layer);
    }

    /** Where zombies can be: the flags' areas in the editor, and in play the stored bounds less their margin. */
    public List<Box> navigationAreas() {
        return figureOptions().side().loads(ThingKind.NAV_FLAG)
                ? all(Layer.NAVIGATION).stream()
                        .map(flag -> Outlines.area(flag.thing()))
                        .toList()
                : level().get(LevelFile.NAV_BOUNDS).areas().stream()
                        .map(area -> Box.around(
                                area.centre(),
                                area.size().minus(Vec3.all(NavBounds.MARGIN)).times(0.5)))
                        .filter(box -> Double.isFinite(box.radius()))
                        .toList();
    }

    /** Lets go of the level. */
    public void clear() {
        generation++;
        wanted = new Wanted(Level.EMPTY, ModelSource.standIns(Catalogue.EMPTY), wanted.figureOptions);
        preparing.set(false);
        adopt(Prepared.of(wanted));
    }

    /** Call it again when more models have arrived. */
    public void show(Level level, ModelSource models, FigureOptions figureOptions) {
        wanted = new Wanted(level, models, figureOptions);
        if (!preparing.get()) {
            catchUp();
        }
    }

    private void catchUp() {
        Level before = level();
        Level after = wanted.level;
        boolean sameTerms = wanted.models == shown.models && wanted.figureOptions.equals(shown.figureOptions);
        if (sameTerms && after == before) {
            takeArrivals();
            return;
        }
        // Legacy ground takes a moment to convert, and the holiday setting decides which figures exist.
        boolean sameBasis = !before.differs(after, LevelFile.INFO, LevelFile.ROAD_BUNDLE, LevelFile.LEGACY_MATERIALS)
                && before.hasLegacyGround() == after.hasLegacyGround()
                && before.config().bool("Allow_Holiday_Redirects")
                        == after.config().bool("Allow_Holiday_Redirects");
        Optional<Changes> changes = sameTerms && sameBasis ? Changes.between(before, after, AT_ONCE) : Optional.empty();
        changes.ifPresentOrElse(
                few -> {
                    update(before, after, few);
                    takeArrivals();
                },
                this::prepare);
    }

    /** Gives their models to the things that were waiting for them. */
    private void takeArrivals() {
        if (arrivals == shown.models.arrivals()) {
            return;
        }
        arrivals = shown.models.arrivals();
        List<ThingId> provisional = shown.figures.provisional();
        if (provisional.size() > AT_ONCE) {
            prepare();
            return;
        }
        update(level(), level(), new Changes(List.of(), List.of(), provisional));
        List<Object> textures = texturesOf(level(), shown.models);
        if (!textures.equals(shown.textures)) {
            shown = new Prepared(shown.figures, shown.roads, shown.figureOptions, shown.models, textures);
            listeners.forEach(Listener::retextured);
        }
    }

    /** Also asks for those that have not been read. */
    private static List<Object> texturesOf(Level level, ModelSource models) {
        return Stream.<Object>concat(
                        level.ground().tiles().stream()
                                .flatMap(tile -> tile.materials().stream())
                                .distinct()
                                .map(material -> models.ground(level, material)),
                        level.get(LevelFile.ROADS).rows().stream().map(road -> models.road(level, road)))
                .toList();
    }

    private void update(Level before, Level after, Changes changes) {
        List<GroundChanges.Patch> ground = GroundChanges.between(before.ground(), after.ground());
        ThingIndex.Touched<Figure> touched = shown.figures.update(after, changes);
        List<Box> reshaped = ground.stream()
                .filter(GroundChanges.Patch::shape)
                .map(GroundChanges.Patch::area)
                .toList();
        Rows<Road> rows = after.get(LevelFile.ROADS).rows();
        Set<Integer> stale = Rows.changedIds(before.get(LevelFile.ROADS).rows(), rows)
                .boxed()
                .collect(Collectors.toSet());
        boolean materials = before.differs(after, LevelFile.ROAD_MATERIALS);
        shown.roads.forEach((id, road) -> {
            if (materials || reshaped.stream().anyMatch(road.box()::intersects)) {
                stale.add(id);
            }
        });
        List<RoadCurve> roads = new ArrayList<>();
        for (int id : stale) {
            Optional.ofNullable(shown.roads.remove(id)).ifPresent(roads::add);
            Optional.ofNullable(rows.find(id))
                    .map(road -> RoadCurve.of(road, after, wanted.models.catalogue()))
                    .ifPresent(curve -> {
                        shown.roads.put(id, curve);
                        roads.add(curve);
                    });
        }
        Change change = new Change(before, after, ground, changes, touched, roads);
        listeners.forEach(listener -> listener.changed(change));
    }

    private void prepare() {
        Wanted started = wanted;
        int startedFor = generation;
        arrivals = started.models.arrivals();
        preparing.set(true);
        background.run(
                () -> Prepared.of(started),
                prepared -> {
                    if (startedFor == generation) {
                        preparing.set(false);
                        adopt(prepared);
                        catchUp();
                    }
                },
                () -> preparing.set(preparing.get() && startedFor != generation));
    }

    private void adopt(Prepared prepared) {
        shown = prepared;
        listeners.forEach(Listener::replaced);
    }
}
