package app.turnstone.ui.viewport;

import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The things that are selected, shared by both views, the outliner and the inspector. */
public final class Selection {
    /** The tangents of more joints than this would be clutter. */
    private static final int MAX_TANGENTS = 64;

    private final ReadOnlyObjectWrapper<Set<ThingId>> ids = new ReadOnlyObjectWrapper<>(Set.of());

    private Predicate<ThingId> free = id -> true;

    /** In the order of selecting. */
    public Set<ThingId> ids() {
        return ids.get();
    }

    public ReadOnlyObjectProperty<Set<ThingId>> property() {
        return ids.getReadOnlyProperty();
    }

    /** The tangents that are shown, and can be dragged. */
    public List<Thing> tangents(Things things) {
        return ids().size() > MAX_TANGENTS
                        || ids().stream().anyMatch(id -> id.owner().kind() != ThingKind.ROAD_JOINT)
                ? List.of()
                : things.find(ids().stream()
                        .map(ThingId::owner)
                        .distinct()
                        .flatMap(id -> id.handles().stream())
                        .toList());
    }

    /** What is locked is left out. */
    public void set(Collection<ThingId> next) {
        Set<ThingId> kept = new LinkedHashSet<>(next);
        kept.removeIf(free.negate());
        ids.set(Collections.unmodifiableSet(kept));
    }

    public void remove(Collection<ThingId> some) {
        Set<ThingId> rest = new LinkedHashSet<>(ids());
        some.forEach(rest::remove);
        if (rest.size() < ids().size()) {
            set(rest);
        }
    }

    void allowOnly(Predicate<ThingId> allowed) {
        free = allowed;
        remove(ids().stream().filter(free.negate()).toList());
    }

    public void add(Collection<ThingId> more) {
        set(Stream.concat(ids().stream(), more.stream()).toList());
    }

    /** Takes them out if all are in, and otherwise adds them. */
    public void toggle(Collection<ThingId> some) {
        if (ids().containsAll(some)) {
            remove(some);
        } else {
            add(some);
        }
    }
}
