package app.turnstone.ui.viewport;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.things.Changes;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.workspace.OpenMap;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The open map as things: the selection, and {@link MapEdits} written in terms of things. Refusals are thrown, as there. */
public final class EditableThings {
    /** An edit of more things than this would hold up the window. */
    public static final int MANY = 1500;

    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final GameData game;
    private final Selection selection = new Selection();
    private final ReadOnlyObjectWrapper<Things> things =
            new ReadOnlyObjectWrapper<>(new Things(Level.EMPTY, Catalogue.EMPTY));

    private Set<ThingId> justAdded = Set.of();

    EditableThings(CurrentMap currentMap, MapEdits edits, GameData game) {
        this.currentMap = currentMap;
        this.edits = edits;
        this.game = game;
        currentMap.beforeSwitch(() -> selection.set(Set.of()));
        // Before the listeners that panels add later, which would otherwise read the level as it was.
        currentMap.levelProperty().addListener((property, before, after) -> follow());
        currentMap.onChange((before, now) -> follow());
        game.catalogueProperty().addListener((property, before, after) -> follow());
    }

    private void follow() {
        if (currentMap.level() != level() || game.catalogue() != things().catalogue()) {
            things.set(new Things(currentMap.level(), game.catalogue()));
        }
        if (!isPreviewing()
                && !selection.ids().stream().allMatch(id -> things().find(id).isPresent())) {
            selection.set(selected().stream().map(Thing::id).toList());
        }
    }

    /** As the user sees them, during a drag too. Those of {@link Level#EMPTY} while no map is open. */
    public Things things() {
        return things.get();
    }

    public ReadOnlyObjectProperty<Things> thingsProperty() {
        return things.getReadOnlyProperty();
    }

    public Level level() {
        return things().level();
    }

    public Selection selection() {
        return selection;
    }

    public List<Thing> selected() {
        return things().find(selection.ids());
    }

    /** Whether the selection is still exactly what was last added. */
    public boolean selectionIsNew() {
        return justAdded == selection.ids();
    }

    /** The level at the last undo step. */
    public Level committed() {
        return currentMap.committed();
    }

    public boolean isPreviewing() {
        return currentMap.map().map(OpenMap::preview).isPresent();
    }

    /** Makes one undo step. */
    public void edit(String name, Function<Things, Level> change) {
        edits.edit(name, level -> change.apply(things().on(level)));
    }

    /** Like {@link #edit}, for an edit of these things. Where they are many it is worked out in the background. */
    public void change(String name, Collection<ThingId> ids, Function<Things, Level> change) {
        change(name, ids, change, () -> {});
    }

    public void change(String name, Collection<ThingId> ids, Function<Things, Level> change, Runnable done) {
        Level before = currentMap.committed();
        compute(name, ids.size(), change, next -> {
            edits.edit(name, now -> MapEdits.carried(before, next, now));
            done.run();
        });
    }

    /** Adds about {@code count} things in one step, named by this verb and what they are, and selects them. */
    public void add(String verb, int count, Function<Things, List<Thing>> fresh) {
        addTo(verb, count, start -> start.add(fresh.apply(start)), () -> {});
    }

    /** Like {@link #add}, for an edit that changes more of the level. */
    public void addTo(String verb, int count, Function<Things, Things.Added> edit, Runnable done) {
        Level before = currentMap.committed();
        compute(verb, count, edit, added -> {
            if (added.ids().isEmpty()) {
                throw new Refusal("That adds nothing: a road needs two or more joints");
            }
            Level start = currentMap.committed();
            edits.edit(
                    verb + " " + ThingKind.describe(added.ids()), now -> MapEdits.carried(before, added.level(), now));
            selection.set(
                    start == before
                            ? added.ids()
                            : Changes.between(start, currentMap.committed()).added());
            justAdded = selection.ids();
            done.run();
        });
    }

    /** Works something out from the last step, at once for a few things and in the background for many. */
    public <T> void compute(String title, int count, Function<Things, T> work, Consumer<T> done) {
        Things known = things();
        if (count <= MANY) {
            done.accept(work.apply(known.on(currentMap.committed())));
        } else {
            edits.prepare(title, (level, progress) -> work.apply(known.on(level)), done);
        }
    }

    /** See {@link MapEdits#preview}. */
    public void preview(Function<Things, Level> change) {
        edits.preview(level -> change.apply(things().on(level)));
    }

    /** Makes one step of everything previewed. */
    public void commit(String name) {
        edits.commitPreview(name);
    }

    public void cancel() {
        edits.cancelPreview();
    }
}
