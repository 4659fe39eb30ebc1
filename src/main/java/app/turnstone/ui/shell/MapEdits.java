package app.turnstone.ui.shell;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.ConfigDocument;
import app.turnstone.edit.settings.ConfigEdits;
import app.turnstone.edit.team.TeamUpkeep;
import app.turnstone.edit.terrain.GroundEffects;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.patch.merge.Conflict;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.things.Changes;
import app.turnstone.workspace.Workspace;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one way in which the window changes the open map. An edit that cannot be made throws a {@link Refusal} and changes
 * nothing. Whoever took the user's gesture shows it: beside the input, or with {@link Notices#attempt}. Actions, tools
 * and the callbacks of {@link Tasks} already run that way.
 */
public final class MapEdits {
    private final Workspace workspace;
    private final CurrentMap currentMap;
    private final Tasks tasks;
    private final Notices notices;
    /** Each is given once for a map: the tenth reminder to bake tells nothing new. */
    private final Set<String> remindersGiven = new HashSet<>();

    private @Nullable Refusal previewRefusal;

    MapEdits(Workspace workspace, CurrentMap currentMap, Tasks tasks, Notices notices) {
        this.workspace = workspace;
        this.currentMap = currentMap;
        this.tasks = tasks;
        this.notices = notices;
        currentMap.beforeSwitch(remindersGiven::clear);
    }

    /** Makes one named undo step. */
    public void edit(String name, UnaryOperator<Level> change) {
        Level before = currentMap.committed();
        workspace.edit(name, level -> TeamUpkeep.edited(level, change.apply(level)));
        remind(before);
    }

    /** An edit of Config.json. */
    public void configure(String name, UnaryOperator<ConfigDocument> change) {
        edit(name, level -> ConfigEdits.update(level, change));
    }

    /** Makes a step of a result whose warnings the user has already seen. It is carried over if the map has moved on. */
    public void accept(String name, Level before, Level after) {
        workspace.edit(name, level -> carried(before, after, level));
    }

    /** Works a slow edit out in the background, and then makes it a step. */
    public void editInBackground(String name, BiFunction<Level, Progress, Level> change) {
        Level before = currentMap.committed();
        prepare(name, change, after -> edit(name, level -> carried(before, after, level)));
    }

    /** Works something out from the last step in the background. The map may have moved on when it is done. */
    public <T> void prepare(String title, BiFunction<Level, Progress, T> work, Consumer<T> done) {
        Level before = currentMap.committed();
        tasks.run(title, progress -> work.apply(before, progress), currentMap.unlessSwitched(done));
    }

    /** An edit from {@code before} to {@code after}, made again on a later level. It is refused only if the same things were edited since. */
    public static Level carried(Level before, Level after, Level onto) {
        Reconciliation merged = Reconciliation.ofEdit(before, after, onto, Catalogue.EMPTY, Side.THEIRS);
        if (!merged.conflicts().isEmpty()) {
            throw new Refusal("While this was being worked out, another edit changed "
                    + Words.some(
                            merged.conflicts().stream()
                                    .map(Conflict::file)
                                    .distinct()
                                    .toList(),
                            2) + " in the same places. Try again");
        }
        return merged.level();
    }

    /** Shows the last step with this change on top. If it is refused the last preview stays, and the commit throws. */
    public void preview(UnaryOperator<Level> change) {
        try {
            workspace.preview(change);
            previewRefusal = null;
        } catch (Refusal refusal) {
            previewRefusal = refusal;
        }
    }

    /** Makes one step of the preview on show. */
    public void commitPreview(String name) {
        Refusal refusal = previewRefusal;
        Level before = currentMap.committed();
        Level previewed = currentMap.level();
        if (previewed != before) {
            preview(level -> TeamUpkeep.edited(level, previewed));
        }
        previewRefusal = null;
        workspace.commitPreview(name);
        remind(before);
        if (refusal != null) {
            throw refusal;
        }
    }

    public void cancelPreview() {
        previewRefusal = null;
        workspace.cancelPreview();
    }

    /** For the layer switches, which are saved with the map but not undone. */
    public <T> void setOutsideHistory(LevelFile<T> file, T value) {
        workspace.setOutsideHistory(file, value);
    }

    private void remind(Level before) {
        Level after = currentMap.committed();
        Stream.concat(Changes.notices(before, after).stream(), GroundEffects.notices(before, after).stream())
                .filter(remindersGiven::add)
                .forEach(notices::inform);
    }
}
