package app.turnstone.bake.navigation;

import app.turnstone.bake.Placed;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.GroundChanges;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Rows;
import app.turnstone.model.ModelSource;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How every area's mesh fits. Asked again about a later state of one level, it looks only at the areas that the edits reached. */
public final class MeshFits {
    private Map<NavArea, MeshFit> known = Map.of();
    private Level last = Level.EMPTY;
    private List<?> given = List.of();

    public Map<NavArea, MeshFit> of(Level level, ModelSource models) {
        List<?> inputs = List.of(
                models.catalogue(),
                models.arrivals(),
                level.items(ItemType.NAV_CLIP),
                level.items(ItemType.WORLD_OBJECT));
        boolean afresh = !inputs.equals(given) || level.differs(last, LevelFile.ROADS, LevelFile.ROAD_MATERIALS);
        Things things = new Things(level, models.catalogue());
        List<Box> touched = afresh
                ? List.of()
                : Stream.of(
                                GroundChanges.between(last.ground(), level.ground()).stream()
                                        .filter(GroundChanges.Patch::shape)
                                        .map(GroundChanges.Patch::area),
                                moved(
                                        things,
                                        ThingKind.OBJECT,
                                        it -> it.get(LevelFile.OBJECTS).rows()),
                                moved(
                                        things,
                                        ThingKind.TREE,
                                        it -> it.get(LevelFile.TREES).rows()))
                        .flatMap(boxes -> boxes)
                        .toList();
        Map<NavArea, MeshFit> fits = NavArea.all(level).parallelStream()
                .collect(Collectors.toMap(
                        area -> area,
                        area -> {
                            MeshFit old = known.get(area);
                            boolean holds = !afresh
                                    && !level.differs(last, area.file())
                                    && touched.stream().noneMatch(area.box()::intersects);
                            return old != null && holds ? old : MeshFit.of(area, things, models);
                        },
                        (one, same) -> one,
                        LinkedHashMap::new));
        known = fits;
        last = level;
        given = inputs;
        return fits;
    }

    /** Around where the things that have changed were, and are. Most furniture is in nobody's way. */
    private <T> Stream<Box> moved(Things now, ThingKind kind, Function<Level, Rows<T>> rows) {
        List<Things> both = List.of(now.on(last), now);
        return Rows.changedIds(rows.apply(last), rows.apply(now.level()))
                .mapToObj(row -> new ThingId(kind, row))
                .flatMap(id -> both.stream().flatMap(things -> things.find(id).stream()))
                .filter(Obstacles::mayBlock)
                .map(Thing::position)
                .map(at -> Box.column(at.x(), at.z(), at.x(), at.z()).grown(Placed.REACH / 4.0));
    }
}
