package app.turnstone.operation;

import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.store.SavePlan;
import java.io.IOException;
import java.util.List;

/**
 * A change to a map as a whole, with all its options. A command and a dialog only fill one in and show its proposal, so
 * neither can have a choice or a warning that the other lacks.
 */
public interface Operation {
    /** Names its dialog and its undo step. */
    String title();

    /** The change itself. Callers use {@link #propose}. */
    Proposal apply(MapState map, Progress progress) throws IOException;

    /** What would become of the map, and all that there is to say about it. Nothing is written. */
    default Proposal propose(MapState map, Progress progress) throws IOException {
        WholeMap.require(map.stored().name(), map.level());
        Proposal proposal = apply(map, progress);
        if (proposal.level() == map.level()) {
            return proposal;
        }
        List<String> upgrades = upgrades(map, proposal.level());
        // Those of earlier unsaved edits are not this operation's doing.
        List<String> earlier = upgrades.isEmpty() ? List.of() : upgrades(map, map.level());
        return proposal.withNotices(
                upgrades.stream().filter(upgrade -> !earlier.contains(upgrade)).toList());
    }

    private static List<String> upgrades(MapState map, Level level) {
        return SavePlan.of(map.stored(), level).changes().stream()
                .flatMap(change -> change.upgrade().stream())
                .toList();
    }
}
