package app.turnstone.links;

import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The assets of one kind of placed thing: one reference for all the instances of each. */
record PlacedReferences<T>(
        LevelFile<?> file,
        ThingKind thing,
        ReferenceKind kind,
        Function<Level, Rows<T>> rowsOf,
        Function<T, Object> asset,
        Function<T, Vec3> position)
        implements LevelReferences.Reader {
    /** Where things have only moved, they are not grouped again. */
    @Override
    public List<Reference> updated(Level before, List<Reference> known, Level level) {
        if (!level.differs(before, file)) {
            return known;
        }
        Rows<T> old = rowsOf.apply(before);
        Rows<T> rows = rowsOf.apply(level);
        boolean onlyMoved = rows.sharesIdsWith(old)
                && rows.order().equals(old.order())
                && Rows.changedIds(old, rows).allMatch(id -> {
                    T was = old.find(id);
                    T now = rows.find(id);
                    return was != null
                            && now != null
                            && asset.apply(was).equals(asset.apply(now))
                            && legacyId(was) == legacyId(now);
                });
        if (!onlyMoved) {
            return read(rows);
        }
        Set<Integer> moved = Rows.changedIds(old, rows).boxed().collect(Collectors.toSet());
        return known.stream()
                .map(reference -> reference.holder() instanceof Holder.InThings in
                                && moved.contains(in.ids().get(0).row())
                        ? of(rows, in.ids())
                        : reference)
                .toList();
    }

    private List<Reference> read(Rows<T> rows) {
        Map<Object, List<ThingId>> instances = new LinkedHashMap<>();
        rows.ids()
                .forEach(id -> instances
                        .computeIfAbsent(asset.apply(rows.get(id)), unused -> new ArrayList<>())
                        .add(new ThingId(thing, id)));
        return instances.values().stream()
                .map(ids -> of(rows, ids))
                .filter(reference -> !kind.normalise(reference.value()).isEmpty())
                .toList();
    }

    private Reference of(Rows<T> rows, List<ThingId> ids) {
        T first = rows.get(ids.get(0).row());
        String label = ids.size() + " placed " + thing.label().toLowerCase(Locale.ROOT) + (ids.size() == 1 ? "" : "s");
        return new Reference(
                kind,
                asset.apply(first).toString(),
                file.path(),
                "asset",
                new Holder.InThings(ids, label, position.apply(first), legacyId(first)));
    }

    private int legacyId(T row) {
        return row instanceof LevelObject object ? object.id() : 0;
    }
}
