package app.turnstone.bake.navigation;

import app.turnstone.bake.Placed;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.GroundChanges;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.Tree;
import app.turnstone.model.ModelSource;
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
        List<Box> touched = afresh
                ? List.of()
                : Stream.of(
                                GroundChanges.between(last.ground(), level.ground()).stream()
                                        .filter(GroundChanges.Patch::shape)
                                        .map(GroundChanges.Patch::area),
                                moved(
                                        last.get(LevelFile.OBJECTS).rows(),
                                        level.get(LevelFile.OBJECTS).rows(),
                                        LevelObject::position),
                                moved(
                                        last.get(LevelFile.TREES).rows(),
                                        level.get(LevelFile.TREES).rows(),
                                        Tree::position))
                        .flatMap(boxes -> boxes)
                        .toList();
        Things things = new Things(level, models.catalogue());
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

    private static <T> Stream<Box> moved(Rows<T> before, Rows<T> after, Function<T, Vec3> position) {
        return Rows.changedIds(before, after)
                .boxed()
                .flatMap(id -> Stream.of(before, after).flatMap(rows -> Stream.ofNullable(rows.find(id))))
                .map(position)
                .map(at -> Box.column(at.x(), at.z(), at.x(), at.z()).grown(Placed.REACH / 4.0));
    }
}
