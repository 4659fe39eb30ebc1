package app.turnstone.ui.viewport;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.things.Changes;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.shell.Shell;
import app.turnstone.workspace.OpenMap;
import app.turnstone.workspace.Workspace;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Edits of the open map in terms of its things, each one named step. */
public final class Editing {
    /** An edit of more things than this would hold up the window. */
    public static final int MANY = 1500;

    private final Shell shell;
    private final Workspace workspace;
    private final Selection selection = new Selection();
    private final ReadOnlyObjectWrapper<Things> things =
            new ReadOnlyObjectWrapper<>(new Things(Level.EMPTY, Catalogue.EMPTY));
    private final ReadOnlyObjectWrapper<Optional<Integer>> opening = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final Set<String> told = new HashSet<>();
    private @Nullable Refusal previewRefusal;

    Editing(Shell shell) {
        this.shell = shell;
        workspace = shell.workspace();
        workspace.addListener(this::follow);
        shell.game().catalogueProperty().addListener((property, before, after) -> follow());
        // Each once for a map: the tenth reminder to bake tells nothing new.
        shell.addStepNotices((before, after) ->
                Changes.notices(before, after).stream().filter(told::add).toList());
    }

    private void follow() {
        Optional<Integer> open = workspace.map().map(OpenMap::opening);
        if (!open.equals(opening.get())) {
            selection.set(Set.of());
            told.clear();
            opening.set(open);
        }
        Level level = workspace.map().map(OpenMap::level).orElse(Level.EMPTY);
        if (level != level() || shell.game().catalogue() != things().catalogue()) {
            things.set(new Things(level, shell.game().catalogue()));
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

    /** Differs each time that a map is opened, and changes just before the things do. Empty while none is. */
    public ReadOnlyObjectProperty<Optional<Integer>> opening() {
        return opening.getReadOnlyProperty();
    }

    public Selection selection() {
        return selection;
    }

    public List<Thing> selected() {
        return things().find(selection.ids());
    }

    public boolean isPreviewing() {
        return workspace.map().map(OpenMap::preview).isPresent();
    }

    /** Makes one step, or throws the {@link Refusal} for the caller to show in place. */
    public void edit(String name, Function<Things, Level> change) {
        workspace.edit(name, level -> change.apply(things().on(level)));
    }

    /** Like {@link #edit}, but shows a refusal itself, and says whether the edit went through. */
    public boolean attempt(String name, Function<Things, Level> change) {
        return attempt(() -> edit(name, change));
    }

    public boolean attempt(Runnable action) {
        return shell.attempt(action);
    }

    /** Like {@link #attempt}, for an edit of these things. Where they are many it is worked out in the background. */
    public void change(String name, Collection<ThingId> ids, Function<Things, Level> change) {
        compute(name, ids.size(), change, next -> edit(name, start -> next));
    }

    /** Adds about {@code count} things in one step, named by this verb and what they are, and selects them. */
    public void add(String verb, int count, Function<Things, List<Thing>> fresh) {
        compute(verb, count, start -> start.add(fresh.apply(start)), added -> {
            if (added.ids().isEmpty()) {
                throw new Refusal("That adds nothing: a road needs two or more joints");
            }
            edit(verb + " " + ThingKind.describe(added.ids()), start -> added.level());
            selection.set(added.ids());
        });
    }

    /** Works something out from the last step, at once for a few things and in the background for many. */
    public <T> void compute(String title, int count, Function<Things, T> work, Consumer<T> done) {
        Things start = things().on(committed());
        if (count <= MANY) {
            attempt(() -> done.accept(work.apply(start)));
            return;
        }
        shell.tasks().run(title, progress -> work.apply(start), result -> {
            if (committed() != start.level()) {
                throw new Refusal("The map changed while this was being worked out. Try again");
            }
            done.accept(result);
        });
    }

    /** Shows the last step with this change on top. If it is refused, the last preview stays, and the commit says why. */
    public void preview(Function<Things, Level> change) {
        try {
            workspace.preview(level -> change.apply(things().on(level)));
            previewRefusal = null;
        } catch (Refusal refusal) {
            previewRefusal = refusal;
        }
    }

    /** Makes one step of everything previewed. */
    public void commit(String name) {
        attempt(() -> workspace.commitPreview(name));
        Optional.ofNullable(previewRefusal).ifPresent(shell::report);
        previewRefusal = null;
    }

    public void cancel() {
        previewRefusal = null;
        workspace.cancelPreview();
    }

    /** For the layer switches, which are saved with the map but not undone. */
    public <T> void setOutsideHistory(LevelFile<T> file, T value) {
        workspace.setOutsideHistory(file, value);
    }

    public void tell(String notice) {
        shell.notices().inform(notice);
    }

    private Level committed() {
        return workspace.map().map(open -> open.history().level()).orElse(Level.EMPTY);
    }
}
