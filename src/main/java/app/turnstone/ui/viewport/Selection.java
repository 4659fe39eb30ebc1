package app.turnstone.ui.viewport;

import app.turnstone.things.ThingId;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The things that are selected, shared by both views, the outliner and the inspector. */
public final class Selection {
    private final ReadOnlyObjectWrapper<Set<ThingId>> ids = new ReadOnlyObjectWrapper<>(Set.of());

    /** In the order of selecting. */
    public Set<ThingId> ids() {
        return ids.get();
    }

    public ReadOnlyObjectProperty<Set<ThingId>> property() {
        return ids.getReadOnlyProperty();
    }

    public void set(Collection<ThingId> next) {
        ids.set(Collections.unmodifiableSet(new LinkedHashSet<>(next)));
    }

    public void add(Collection<ThingId> more) {
        set(Stream.concat(ids().stream(), more.stream()).toList());
    }

    /** Takes them out if all are in, and otherwise adds them. */
    public void toggle(Collection<ThingId> some) {
        if (ids().containsAll(some)) {
            Set<ThingId> rest = new LinkedHashSet<>(ids());
            some.forEach(rest::remove);
            set(rest);
        } else {
            add(some);
        }
    }
}
