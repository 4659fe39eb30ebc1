package app.turnstone.ui.viewport;

import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.patch.group.Groups;
import app.turnstone.patch.group.ThingGroup;
import app.turnstone.render.figure.Layer;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.ui.viewport.scene.Layers;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;

/** The things that are hidden or locked, for now or by their group, and the height slice. Only the groups are stored. */
public final class Concealment {
    private final EditableThings editing;
    private final Runnable changed;
    private final ReadOnlyObjectWrapper<List<ThingGroup>> groups = new ReadOnlyObjectWrapper<>(List.of());
    private final BooleanProperty sliced = new SimpleBooleanProperty();
    private final DoubleProperty sliceHeight = new SimpleDoubleProperty();
    private final BooleanProperty throughWalls = new SimpleBooleanProperty();
    private final Set<ThingId> ownHidden = new HashSet<>();
    private final Set<ThingId> ownLocked = new HashSet<>();
    private Set<ThingId> hidden = Set.of();
    private Set<ThingId> locked = Set.of();
    private Level read = Level.EMPTY;

    Concealment(EditableThings editing, Runnable changed) {
        this.editing = editing;
        this.changed = changed;
        Stream.of(sliced, sliceHeight, throughWalls)
                .forEach(property -> property.addListener((observed, before, after) -> changed.run()));
    }

    /** Call it after every change of the map. */
    void follow() {
        if (editing.committed() != read) {
            read = editing.committed();
            List<ThingGroup> now = Groups.of(read);
            if (!now.equals(groups.get())) {
                groups.set(now);
                update();
            }
        }
    }

    /** For when another map opens. */
    void reset() {
        ownHidden.clear();
        ownLocked.clear();
        sliced.set(false);
        update();
    }

    private void update() {
        hidden = withGroups(ownHidden, ThingGroup::hidden);
        Set<ThingId> fixed = withGroups(ownLocked, ThingGroup::locked);
        locked = fixed;
        editing.selection().allowOnly(id -> !fixed.contains(id.owner()));
        changed.run();
    }

    private Set<ThingId> withGroups(Set<ThingId> own, Predicate<ThingGroup> wanted) {
        Set<ThingId> all = new HashSet<>(own);
        groups.get().stream().filter(wanted).forEach(group -> all.addAll(group.members()));
        return Collections.unmodifiableSet(all);
    }

    Layers with(Set<Layer> layers, Set<ItemType> volumes) {
        return new Layers(
                layers,
                volumes,
                hidden,
                locked,
                sliced.get() ? sliceHeight.get() : Double.POSITIVE_INFINITY,
                throughWalls.get());
    }

    public ReadOnlyObjectProperty<List<ThingGroup>> groups() {
        return groups.getReadOnlyProperty();
    }

    public BooleanProperty sliced() {
        return sliced;
    }

    public DoubleProperty sliceHeight() {
        return sliceHeight;
    }

    public BooleanProperty throughWalls() {
        return throughWalls;
    }

    public void hide(Collection<ThingId> ids) {
        ownHidden.addAll(ids);
        editing.selection().remove(ids);
        update();
    }

    /** Hides everything else that there is now. What is added later shows. */
    public void isolate(Set<ThingId> ids) {
        ownHidden.clear();
        hide(editing.things()
                .all()
                .map(Thing::id)
                .filter(id -> !ids.contains(id))
                .toList());
    }

    public void lock(Collection<ThingId> ids) {
        ownLocked.addAll(ids);
        update();
    }

    /** One that its group hides stays hidden. */
    public void show(Collection<ThingId> ids) {
        if (ownHidden.removeAll(new HashSet<>(ids))) {
            update();
        }
    }

    public void unlock(Collection<ThingId> ids) {
        if (ownLocked.removeAll(new HashSet<>(ids))) {
            update();
        }
    }

    /** The groups too, which is an undo step. */
    public void showAll() {
        show(ownHidden);
        clear(Groups.Flag.HIDDEN, ThingGroup::hidden, "Show all groups");
    }

    public void unlockAll() {
        unlock(ownLocked);
        clear(Groups.Flag.LOCKED, ThingGroup::locked, "Unlock all groups");
    }

    private void clear(Groups.Flag flag, Predicate<ThingGroup> isSet, String step) {
        List<String> names =
                groups.get().stream().filter(isSet).map(ThingGroup::name).toList();
        if (!names.isEmpty()) {
            editing.edit(step, things -> {
                Level level = things.level();
                for (String name : names) {
                    level = Groups.set(level, name, flag, false);
                }
                return level;
            });
        }
    }
}
