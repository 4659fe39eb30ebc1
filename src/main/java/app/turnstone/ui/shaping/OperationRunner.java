package app.turnstone.ui.shaping;

import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Operation;
import app.turnstone.operation.Proposal;
import app.turnstone.store.StoredMap;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import java.util.function.BiFunction;

/** Works an edit of the ground out in the background, with the game's real models, and makes one step of it. */
public record OperationRunner(CurrentMap currentMap, MapEdits edits, GameData game, Tasks tasks, Notices notices) {
    /** What an operation would give, and the level that it started from. */
    public record Planned(String title, Level before, Proposal proposal) {}

    /** Reads the map on the JavaFX thread, and gives the work to be done off it. */
    public Tasks.Job<Planned> job(Operation operation) {
        return job(operation, currentMap.committed());
    }

    /** The same, from an earlier state of the map. */
    public Tasks.Job<Planned> job(Operation operation, Level before) {
        game.requireLoaded();
        StoredMap stored = currentMap.map().orElseThrow().stored();
        Catalogue catalogue = game.catalogue();
        ModelSource models = game.models().real(catalogue);
        return progress -> new Planned(
                operation.title(),
                before,
                operation.propose(
                        new MapState(stored, before, () -> catalogue, () -> models.waiting(progress)), progress));
    }

    public void run(Operation operation) {
        tasks.run(operation.title(), job(operation), currentMap.unlessSwitched(this::accept));
    }

    public void accept(Planned planned) {
        edits.accept(planned.title, planned.before, planned.proposal.accept());
        String said = String.join(". ", planned.proposal.notices());
        if (planned.proposal.level() == planned.before) {
            notices.inform(said.isEmpty() ? "Nothing changed" : said);
        } else {
            notices.succeed(said.isEmpty() ? planned.title + ": done" : said);
        }
    }

    /** For an edit that only the window makes, as it is drawn by hand. */
    void edit(String name, BiFunction<Site, ModelSource, Level> change) {
        ModelSource models = game.models().real(game.catalogue());
        edits.editInBackground(
                name,
                (level, progress) -> change.apply(Site.of(level, models.waiting(progress)), models.waiting(progress)));
    }
}
