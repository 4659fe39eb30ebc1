package app.turnstone.ui.things.selection;

import app.turnstone.things.Sort;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.ui.viewport.scene.Layers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One thing, or as a heading all those of one sort. */
record OutlinerRow(Sort sort, List<Thing> things, boolean heading, boolean indented) {
    /** A sort with one thing is that thing's row, and the others show their things only while unfolded. */
    static List<OutlinerRow> of(Map<Sort, List<Thing>> sorts, Set<Sort> unfolded) {
        List<OutlinerRow> rows = new ArrayList<>();
        sorts.forEach((sort, things) -> {
            rows.add(new OutlinerRow(sort, things, things.size() > 1, false));
            if (things.size() > 1 && unfolded.contains(sort)) {
                things.forEach(thing -> rows.add(new OutlinerRow(sort, List.of(thing), false, true)));
            }
        });
        return rows;
    }

    Stream<ThingId> ids() {
        return things.stream().map(Thing::id);
    }

    boolean isHidden(Layers layers) {
        return ids().allMatch(layers.hiddenThings()::contains);
    }

    boolean isLocked(Layers layers) {
        return ids().noneMatch(layers::isFree);
    }
}
